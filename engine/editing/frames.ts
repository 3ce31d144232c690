// A frame as it comes out of the sandbox. Unlike a snapshot it keeps fractions and values out of range, and it takes
// its layout from the game itself. Edited code can forge every byte, so nothing is used before `checkFrame`.

import type { Ending, Game, World } from '../game/index.ts';
import { powerOn } from '../game/index.ts';
import type { Table } from '../replay/index.ts';
import { FaultError } from '../replay/index.ts';

/** A number, a table or a list, somewhere in a game. */
export interface Leaf {
  readonly path: readonly string[];
  readonly kind: 'number' | 'table' | 'list';
  /** For a table: its class, its length, and where its bytes lie among a frame's. */
  readonly type: string;
  readonly length: number;
  readonly offset: number;
}

/** A leaf's number, and its new value or that of one of its entries. */
export type LeafWrite = readonly [leaf: number, value: unknown, index?: number];

export interface Layout {
  readonly leaves: readonly Leaf[];
  readonly tableBytes: number;
}

export interface Frame {
  readonly tables: Uint8Array;
  /** The ending, and then the numbers and lists. As text, it takes a third of the memory. */
  readonly json: string;
}

type Holder = Record<string, unknown>;

export function layoutOf(world: World): Layout {
  const leaves: Leaf[] = [];
  let tableBytes = 0;
  function visit(value: unknown, path: string[]): void {
    if (ArrayBuffer.isView(value)) {
      const { length, byteLength, constructor: type } = value as Table;
      leaves.push({ path, kind: 'table', type: type.name, length, offset: tableBytes });
      tableBytes += 4 * Math.ceil(byteLength / 4);
    } else if (typeof value === 'number' || Array.isArray(value)) {
      leaves.push({ path, kind: Array.isArray(value) ? 'list' : 'number', type: '', length: 0, offset: 0 });
    } else if (value !== world) {
      for (const [key, member] of Object.entries(value as Holder)) visit(member, [...path, key]);
    }
  }
  visit(powerOn(world, 1), []);
  return { leaves, tableBytes };
}

export function valueAtPath(game: Game, path: readonly string[]): unknown {
  return path.reduce<unknown>((holder, key) => (holder as Holder)[key], game);
}

/** Tables and lists are changed in place, since the tracer knows them by their identity. */
export function writeLeaf(game: Game, { path, kind }: Leaf, value: unknown, index?: number): void {
  if (kind === 'table') (valueAtPath(game, path) as Table)[index ?? 0] = value as number;
  else if (kind === 'list')
    (valueAtPath(game, path) as unknown[]).splice(0, Infinity, ...(value as unknown[]));
  else (valueAtPath(game, path.slice(0, -1)) as Holder)[path[path.length - 1]] = value;
}

/** Puts a frame's state into a game, and says how the frame ended. */
export function loadFrame(game: Game, { leaves }: Layout, { tables, json }: Frame): Ending | null {
  const [ending, values] = JSON.parse(json);
  let next = 0;
  for (const leaf of leaves) {
    if (leaf.kind === 'table') {
      const { buffer, byteLength } = valueAtPath(game, leaf.path) as Table;
      new Uint8Array(buffer).set(tables.subarray(leaf.offset, leaf.offset + byteLength));
    } else writeLeaf(game, leaf, values[next++]);
  }
  return ending;
}

export function gameOfFrame(world: World, layout: Layout, frame: Frame): Game {
  const game = powerOn(world, 1);
  loadFrame(game, layout, frame);
  return game;
}

export function isSameFrame(a: Frame, b: Frame): boolean {
  return a.json === b.json && a.tables.every((byte, index) => byte === b.tables[index]);
}

/** The writes that would turn one game into another. */
export function writesBetween(from: Game, to: Game, { leaves }: Layout): LeafWrite[] {
  return leaves.flatMap(({ path, kind }, leaf): LeafWrite[] => {
    const [before, after] = [valueAtPath(from, path), valueAtPath(to, path)];
    if (kind !== 'table') return JSON.stringify(before) === JSON.stringify(after) ? [] : [[leaf, after]];
    const writes: LeafWrite[] = [];
    (after as Table).forEach((value, index) => {
      if (value !== (before as Table)[index]) writes.push([leaf, value, index]);
    });
    return writes;
  });
}

export const MOST_FRAME_CHARACTERS = 100_000;
const MOST_ENTRIES = 1024;
const LONGEST_TEXT = 200;
const ENDINGS: readonly unknown[] = [null, 'crash', 'tooLate', 'quit'] satisfies (Ending | null)[];

export function badOutput(message: string): FaultError {
  return new FaultError({ kind: 'output', message });
}

function isNumberUpTo(value: unknown, most: number): boolean {
  return typeof value === 'number' && Math.abs(value) <= most;
}

/** The page walks along strokes, pixel by pixel, so it must never be given one of a billion. */
export function isSafeToWalk(record: object): boolean {
  const isStroke = 'xLimit' in record || 'yLimit' in record || 'twoWay' in record;
  return (
    !isStroke ||
    Object.values(record).every((value) => typeof value === 'boolean' || isNumberUpTo(value, 4096))
  );
}

/** An ID; or a stroke or an event, which is a flat record. */
function isEntry(entry: unknown): boolean {
  if (typeof entry !== 'object' || entry === null) return isNumberUpTo(entry, 65535);
  const isPlain = (value: unknown): boolean =>
    typeof value === 'string'
      ? value.length <= LONGEST_TEXT
      : typeof value === 'boolean' || isNumberUpTo(value, 65535);
  return !Array.isArray(entry) && Object.values(entry).every(isPlain) && isSafeToWalk(entry);
}

/** Throws a FaultError unless the value is fit for that leaf, or for an entry of it if it is a table. */
export function checkLeaf({ path, kind }: Leaf, value: unknown): void {
  const name = `game.${path.join('.')}`;
  if (kind !== 'list') {
    if (typeof value !== 'number')
      throw badOutput(`${name} is no longer a number. Is something undefined, or did a sum give NaN?`);
    if (!isNumberUpTo(value, 2 ** 32)) throw badOutput(`${name} has grown past 32 bits.`);
  } else if (!Array.isArray(value) || value.length > MOST_ENTRIES) {
    throw badOutput(`${name} must be a list of at most ${MOST_ENTRIES} entries.`);
  } else if (!value.every(isEntry)) {
    throw badOutput(`${name} holds something that does not belong in it.`);
  }
}

export function parseOutput(json: string): unknown[] {
  try {
    return [...JSON.parse(json)];
  } catch {
    throw badOutput('The code gave back something that is not a game.');
  }
}

/** Which leaf, if any, should hold a number in a frame that `checkFrame` has refused, and does not. */
export function spoiltNumber({ leaves }: Layout, { json }: Frame): number | undefined {
  const [, values] = parseOutput(json);
  const spoilt = leaves
    .filter(({ kind }) => kind !== 'table')
    .find(({ kind }, order) => kind === 'number' && !isNumberUpTo(Object(values)[order], 2 ** 32));
  return spoilt && leaves.indexOf(spoilt);
}

export function checkFrame({ leaves, tableBytes }: Layout, { tables, json }: Frame): void {
  const [ending, values] = parseOutput(json);
  if (tables.length !== tableBytes || !Array.isArray(values))
    throw badOutput('The code gave back something that is not a game.');
  if (!ENDINGS.includes(ending)) throw badOutput(`mainLoop must return null, 'crash', 'tooLate' or 'quit'.`);
  let next = 0;
  for (const leaf of leaves) if (leaf.kind !== 'table') checkLeaf(leaf, values[next++]);
}
