// This module runs inside the interpreter, beside the edited game, which can tamper with it. It is no guard: whatever
// it gives out is checked outside. It is shipped as text, so it can import only the probe.

import type { Game, Key, World } from '../game/index.ts';
import type { Engine } from '../replay/index.ts';
import { Depth, probe, watch } from '../trace/index.ts';
import type { Leaf, LeafWrite } from './frames.ts';
import type { TapeEvent } from './tape.ts';

type Holder = Record<string | number, unknown>;

export interface Setup {
  readonly world: Record<string, number[]>;
  readonly seed: number;
  readonly leaves: readonly Leaf[];
  readonly tableBytes: number;
}

export interface Request {
  /** To be made first. */
  readonly writes: readonly LeafWrite[];
  /** Without these, nothing is run. */
  readonly run?: 'startGame' | { readonly keys: readonly Key[]; readonly passes: number };
  readonly isTraced?: boolean;
  /** A leaf that must stay a number of 32 bits. A write of anything else throws, and so gives away its line. */
  readonly guarded?: number;
}

/** With the clock gone too, an edited flight is a function of its inputs, and so a link shows the same flight. */
export function seedRandom(): void {
  let state = 1;
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function valueAt(game: Game, path: readonly string[], depth = path.length): unknown {
  let value: unknown = game;
  for (let index = 0; index < depth; index++) value = (value as Holder)[path[index]];
  return value;
}

function guard(game: Game, { path }: Leaf): void {
  let value = valueAt(game, path);
  Object.defineProperty(valueAt(game, path, path.length - 1), path[path.length - 1], {
    get: () => value,
    set(next) {
      if (typeof next !== 'number' || !(Math.abs(next) <= 2 ** 32)) {
        const shown = typeof next === 'object' || typeof next === 'string' ? JSON.stringify(next) : next;
        throw new Error(`game.${path.join('.')} must be a number of at most 32 bits, but is set to ${shown}`);
      }
      value = next;
    },
  });
}

/** Every object in the game, with its path and the leaves that lie under each of its keys. */
function survey(
  game: Game,
  leaves: readonly Leaf[],
): Map<unknown, { path: string[]; leaf?: number; under: Map<unknown, number[]> }> {
  const found: ReturnType<typeof survey> = new Map();
  leaves.forEach(({ path, kind }, leaf) => {
    path.forEach((key, depth) => {
      const holder = valueAt(game, path, depth);
      const known = found.get(holder) ?? { path: path.slice(0, depth), under: new Map() };
      found.set(holder, known);
      known.under.set(key, [...(known.under.get(key) ?? []), leaf]);
    });
    if (kind !== 'number') found.set(valueAt(game, path), { path: [...path], leaf, under: new Map() });
  });
  return found;
}

/** Runs some of the game, and lists all that the probe reports. */
function record(game: Game, leaves: readonly Leaf[], tape: TapeEvent[], run: () => unknown): unknown {
  let objects = survey(game, leaves);

  function encode(value: unknown, depth = 0): unknown {
    if (
      typeof value === 'number' ||
      typeof value === 'boolean' ||
      typeof value === 'string' ||
      value === null
    )
      return value;
    if (typeof value !== 'object' || depth > 4) return { $: 'nothing' };
    const path = value === game.world ? ['world'] : objects.get(value)?.path;
    if (path) return { $: 'state', path };
    if (value instanceof Set) return { $: 'set', members: encode([...value], depth + 1) };
    if (Array.isArray(value) || ArrayBuffer.isView(value))
      return Array.from(value as unknown[], (entry) => encode(entry, depth + 1));
    const copy: Holder = {};
    for (const key in value) copy[key] = encode((value as Holder)[key], depth + 1);
    return copy;
  }

  function wroteLeaf(leaf: number, from?: string | number, to?: number): void {
    const { path, kind } = leaves[leaf];
    const value = valueAt(game, path) as number[];
    if (kind !== 'table') {
      tape.push(['wrote', probe.line, leaf, kind === 'list' ? value.slice() : value]);
      return;
    }
    const first = Number(from ?? 0);
    const end = Math.min(value.length, to ?? (from === undefined ? value.length : first + 1));
    for (let index = first; index < end; index++)
      if (index in value) tape.push(['wrote', probe.line, leaf, value[index], index]);
  }

  function wrote(container: object, ...range: [from?: string | number, to?: number]): void {
    // `table[undefined] = 1` writes to a key of that name, and not to the whole table.
    const [from, to] = range.length === 1 ? [String(range[0])] : range;
    const known = objects.get(container);
    if (known?.leaf !== undefined) wroteLeaf(known.leaf, from, to);
    const written = known?.under.get(from) ?? [];
    for (const leaf of written) wroteLeaf(leaf);
    // A whole list or vector may have been put in place of another.
    const value = (container as Holder)[from ?? ''];
    if (written.length > 0 && typeof value === 'object' && !objects.has(value))
      objects = survey(game, leaves);
  }

  return watch(
    {
      depth: Depth.all,
      enter: (name, args) => tape.push(['enter', probe.line, name, args.map((arg) => encode(arg))]),
      exit: (_name, _args, result) => tape.push(['exit', probe.line, encode(result)]),
      wrote,
    },
    run,
  );
}

/** Switches the game on. What it returns answers a Request with the tables as bytes, and all the rest as JSON. */
export function serve(
  engine: Engine,
  { world, seed, leaves, tableBytes }: Setup,
): (request: string) => unknown[] {
  const tables = Object.entries(world).map(([name, table]) => [name, Uint8Array.from(table)]);
  const game = engine.powerOn(Object.fromEntries(tables) as World, seed);
  const bytes = new Uint8Array(tableBytes);
  const tableLeaves = leaves.filter(({ kind }) => kind === 'table');
  const otherLeaves = leaves.filter(({ kind }) => kind !== 'table');
  const views = tableLeaves.map(
    ({ type, offset, length }) =>
      new (globalThis as never as Record<string, Uint8ArrayConstructor>)[type](bytes.buffer, offset, length),
  );

  return (json) => {
    const { writes, run, isTraced, guarded }: Request = JSON.parse(json);
    for (const [leaf, value, index] of writes) {
      const { path } = leaves[leaf];
      (valueAt(game, path, index === undefined ? path.length - 1 : path.length) as Holder)[
        index ?? path[path.length - 1]
      ] = value;
    }
    if (guarded !== undefined) guard(game, leaves[guarded]);
    function play(): unknown {
      if (run === 'startGame') engine.startGame(game, new Set());
      return typeof run === 'object' ? engine.mainLoop(game, new Set(run.keys), run.passes) : null;
    }
    const tape: TapeEvent[] = [];
    const ending = isTraced ? record(game, leaves, tape, play) : play();
    tableLeaves.forEach(({ path }, index) => {
      views[index].set(valueAt(game, path) as Uint8Array);
    });
    const values = otherLeaves.map(({ path }) => valueAt(game, path));
    return [bytes.buffer, JSON.stringify([ending, values]), JSON.stringify(tape)];
  };
}
