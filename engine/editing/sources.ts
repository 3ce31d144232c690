// The engine's own TypeScript, as text. Only the sandbox's worker and the build load this.

import { type Editable, type Module, readModule } from './modules.ts';

function readAll(files: Record<string, string>): Module[] {
  const fromTop = (path: string): string =>
    path.replace(/^\.\.\//, 'engine/').replace(/^\.\//, 'engine/editing/');
  return Object.entries(files).map(([path, source]) => readModule(fromTop(path), source));
}

let game: Module[] | undefined;
let guest: Module[] | undefined;

// The files are asked for inside functions, so that plain Node, which has no `glob`, can load this folder's door.

export function gameModules(): readonly Module[] {
  game ??= readAll(
    import.meta.glob(['../game/**/*.ts', '!../game/index.ts'], {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
  );
  return game;
}

/** What runs beside the game inside the interpreter. */
export function guestModules(): readonly Module[] {
  guest ??= readAll(
    import.meta.glob(['../trace/probe.ts', '../trace/spy.ts', './guest.ts'], {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
  );
  return guest;
}

export function editables(): Editable[] {
  return gameModules().flatMap(({ declarations }) =>
    declarations.map(({ code: _, ...editable }) => editable),
  );
}

/** A small edit, as what to find in the text of a declaration and what to put in its place. */
export type Patch = readonly [find: string | RegExp, replacement: string];

/** Throws unless the game has such a declaration, and each patch finds exactly one place in it. */
export function patched(name: string, ...patches: readonly Patch[]): { before: string; after: string } {
  const before = editables().find((editable) => editable.name === name)?.text;
  if (before === undefined) throw new Error(`The game has nothing called ${name}.`);
  const after = patches.reduce((text, [find, replacement]) => {
    const count =
      typeof find === 'string'
        ? text.split(find).length - 1
        : [...text.matchAll(new RegExp(find, 'g'))].length;
    if (count !== 1) throw new Error(`${name} should have “${find}” once, and has it ${count} times.`);
    return text.replace(find, replacement);
  }, before);
  return { before, after };
}
