// The state as JSON, in the format of the recordings, and changes to it in the same format.

import type { State, Stroke } from '../game/index.ts';
import { type Cell, contentsOf, isIndexed, type List, type Table, writeCell } from './cells.ts';
import { FIELDS, type Field, fieldNamed } from './fields.ts';

/** `[x, y, xLimit, yLimit, width, height, flags]` */
export type FlatStroke = readonly number[];
export type FlatEntry = number | FlatStroke;

/** The canopy is a string, in base64. */
export type FlatValue = number | string | readonly FlatEntry[];
export type FlatState = Record<string, FlatValue>;

/** New values for some fields. An object in place of an array changes only the entries that it names. */
export type Changes = Readonly<Record<string, FlatValue | Readonly<Record<string, FlatEntry>>>>;

export const StrokeFlag = { left: 128, down: 64, horizon: 2, twoWay: 1 } as const;

export function flattenStroke(stroke: Stroke): FlatStroke {
  const { left, down, horizon, twoWay } = StrokeFlag;
  const flags =
    +stroke.left * left + +stroke.down * down + +stroke.horizon * horizon + +stroke.twoWay * twoWay;
  return [stroke.x, stroke.y, stroke.xLimit, stroke.yLimit, stroke.width, stroke.height, flags];
}

export function unflattenStroke([x, y, xLimit, yLimit, width, height, flags]: FlatStroke): Stroke {
  const has = (flag: number): boolean => (flags & flag) !== 0;
  const { left, down, horizon, twoWay } = StrokeFlag;
  return {
    x,
    y,
    xLimit,
    yLimit,
    width,
    height,
    left: has(left),
    down: has(down),
    horizon: has(horizon),
    twoWay: has(twoWay),
  };
}

export function flatValue(state: State, field: Field): FlatValue {
  const contents = contentsOf(state, field);
  if (typeof contents === 'number') return contents;
  if (field.shape === 'canopy') return btoa(Reflect.apply(String.fromCharCode, null, contents));
  if (field.shape === 'strokes') return (contents as Stroke[]).map(flattenStroke);
  const entries = new Array<number>(contents.length);
  for (let index = 0; index < contents.length; index++) entries[index] = contents[index] as number;
  return entries;
}

/** The state without the dashboard, with its fields sorted by name. A frame's digest is taken over this, as JSON. */
export function flatState(state: State): FlatState {
  return Object.fromEntries(FIELDS.map((field) => [field.name, flatValue(state, field)]));
}

function unflatten(entry: FlatEntry): number | Stroke {
  return typeof entry === 'number' ? entry : unflattenStroke(entry);
}

/** Applies changes whose values are already known to be in range, and returns the cells that it wrote. */
export function applyChanges(state: State, changes: Changes): Cell[] {
  const written: Cell[] = [];
  for (const [name, change] of Object.entries(changes)) {
    const field = fieldNamed(name);
    const value = typeof change === 'string' ? [...atob(change)].map((byte) => byte.charCodeAt(0)) : change;
    if (typeof value === 'number') {
      writeCell(state, { field: name }, value);
    } else if (Array.isArray(value) && !isIndexed(field)) {
      writeCell(state, { field: name }, value.map(unflatten));
    } else {
      const contents = contentsOf(state, field) as Table | List;
      for (const [key, entry] of Object.entries(value)) {
        const index = Number(key);
        if (!(index in contents)) throw new RangeError(`${name} has no entry ${key}.`);
        contents[index] = unflatten(entry);
        if (isIndexed(field)) written.push({ field: name, index });
      }
    }
    if (!isIndexed(field)) written.push({ field: name });
  }
  return written;
}
