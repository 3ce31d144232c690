// Reaching into a state by name. A cell is the smallest thing that is written: a number, one entry of a table,
// or a whole list.

import type { State, Stroke } from '../game/index.ts';
import { type Field, fieldNamed } from './fields.ts';

export interface Cell {
  readonly field: string;
  /** For a table, or the canopy's bytes. */
  readonly index?: number;
}

export type Table = Uint8Array | Int16Array | Uint16Array;
export type List = (number | Stroke)[];
export type CellValue = number | Readonly<List>;

type Holder = Record<string | number, number | Table | List>;

/** The object that holds a field. */
export function holderOf(state: State, { path }: Field): Holder {
  return (path.length === 1 ? state : state[path[0]]) as unknown as Holder;
}

export function keyOf({ path }: Field): string | number {
  return path[path.length - 1];
}

/** A field's number, or its live table or list. */
export function contentsOf(state: State, field: Field): number | Table | List {
  return holderOf(state, field)[keyOf(field)];
}

export function isIndexed({ shape }: Field): boolean {
  return shape === 'table' || shape === 'canopy';
}

export function readCell(state: State, { field, index = 0 }: Cell): CellValue {
  const contents = contentsOf(state, fieldNamed(field));
  if (typeof contents === 'number') return contents;
  return Array.isArray(contents) ? contents.slice() : contents[index];
}

export function writeCell(state: State, { field: name, index = 0 }: Cell, value: CellValue): void {
  const field = fieldNamed(name);
  const contents = contentsOf(state, field);
  if (typeof value !== 'number') (contents as List).splice(0, Infinity, ...value);
  else if (typeof contents === 'number') holderOf(state, field)[keyOf(field)] = value;
  else contents[index] = value;
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.field === b.field && a.index === b.index;
}
