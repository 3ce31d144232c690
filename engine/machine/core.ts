// The two things that we take from the 6502.ts package: a processor, and its table of opcodes.

import cpuModule from '6502.ts/lib/machine/cpu/BatchedAccessCpu.js';
import instructionModule from '6502.ts/lib/machine/cpu/Instruction.js';

/** The package is CommonJS. A bundler gives its class as the default import, but Node gives the whole module. */
function classIn<T extends object>(module: T): T {
  return 'default' in module ? (module.default as T) : module;
}

export type Core = cpuModule;
export const Core: typeof cpuModule = /* @__PURE__ */ classIn(cpuModule);
export const CoreInstruction: typeof instructionModule = /* @__PURE__ */ classIn(instructionModule);
