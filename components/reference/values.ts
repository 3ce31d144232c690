// Arguments, results and the contents of cells, as a few words each.

import type { CellValue } from '../../engine/replay/index.ts';
import type { Write } from '../../engine/trace/index.ts';
import { formatCell, formatCount } from '../kit/format.ts';

export function describeValue(value: unknown): string {
  if (typeof value === 'number') return formatCell(value);
  if (value instanceof Set) return [...value].join(', ') || 'none';
  if (Array.isArray(value)) return `[${value.map(describeValue).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const isVector = /^x,y(,z)?$/.test(String(Object.keys(value)));
  const members = Object.entries(value).map(
    ([key, member]) => (isVector ? '' : `${key}: `) + describeValue(member),
  );
  return isVector ? `(${members.join(', ')})` : `{ ${members.join(', ')} }`;
}

const LIST_END_SHOWN = 3;

/** A long list is given by its length and its last few entries, which is where most changes come. */
export function describeCell(value: CellValue): string {
  if (typeof value === 'number') return formatCell(value);
  if (value.length === 0) return 'empty';
  if (typeof value[0] !== 'number') return formatCount(value.length, 'stroke');
  const end = value.slice(-LIST_END_SHOWN).join(', ');
  return value.length > LIST_END_SHOWN ? `${value.length} long: … ${end}` : end;
}

export type Change = Pick<Write, 'field' | 'index' | 'previous' | 'value'>;

/** The net effect of some writes on each cell, in the order of first writing. */
export function netChanges(writes: readonly Write[]): { changed: Change[]; unchanged: number } {
  const cells = new Map<string, Change>();
  for (const { field, index, previous, value } of writes) {
    const key = `${field} ${index}`;
    cells.set(key, { field, index, value, previous: cells.get(key)?.previous ?? previous });
  }
  const changed = [...cells.values()].filter(
    ({ previous, value }) => JSON.stringify(previous) !== JSON.stringify(value),
  );
  return { changed, unchanged: cells.size - changed.length };
}
