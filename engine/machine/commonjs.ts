/** The 6502.ts package is CommonJS. A bundler gives a file's class as the default import, but Node gives the whole module. */
export function classIn<T extends object>(module: T): T {
  return 'default' in module ? (module.default as T) : module;
}
