// Where two flights with the same inputs part company.

import { least } from 'd3-array';
import type { Game } from '../game/index.ts';
import {
  ALL_FIELDS,
  type Cell,
  type CellValue,
  contentsOf,
  isIndexed,
  POWER_ON,
  readCell,
  type Table,
  type Timeline,
} from '../replay/index.ts';
import { traceFrame } from '../trace/index.ts';

export interface Difference {
  readonly frame: number;
  /** Missing if only the frame's sounds or text differ. */
  readonly cell?: Cell & { readonly original: CellValue; readonly edited: CellValue };
  /** How many other fields differ in that frame. */
  readonly others: number;
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function keyOf({ field, index }: Cell): string {
  return `${field} ${index}`;
}

function cellsThatDiffer(original: Game, edited: Game): Cell[] {
  return ALL_FIELDS.flatMap((field): Cell[] => {
    const [a, b] = [contentsOf(original, field), contentsOf(edited, field)];
    if (!isIndexed(field)) return isSame(a, b) ? [] : [{ field: field.name }];
    const cells: Cell[] = [];
    (a as Table).forEach((value, index) => {
      if (value !== (b as Table)[index]) cells.push({ field: field.name, index });
    });
    return cells;
  });
}

/** Both games after each frame that both flights have, from the setting up of the first game. */
export function* sideBySide(
  original: Timeline,
  edited: Timeline,
): Generator<[frame: number, original: Game, edited: Game]> {
  const others = edited.play(POWER_ON);
  for (const { frame, game } of original.play(POWER_ON, Math.min(original.length, edited.length)))
    yield [frame, game, others.next().value.game];
}

/** Of the cells that differ in that frame, it names the one that the original settles first: the likeliest cause. */
export function firstDifference(original: Timeline, edited: Timeline): Difference | undefined {
  for (const [frame, a, b] of sideBySide(original, edited)) {
    const cells = cellsThatDiffer(a, b);
    if (cells.length === 0 && isSame(a.events, b.events) && isSame(a.sounds, b.sounds)) continue;
    const { writes } = traceFrame(original, frame);
    const lastWrites = new Map(writes.map((write, order) => [keyOf(write), order]));
    // A pixel that only the edited game lights is as late as the original's drawing.
    writes.forEach(({ field }, order) => {
      lastWrites.set(field, order);
    });
    const cell = least(cells, (one) => lastWrites.get(keyOf(one)) ?? lastWrites.get(one.field) ?? -1);
    return {
      frame,
      cell: cell && { ...cell, original: readCell(a, cell), edited: readCell(b, cell) },
      others: Math.max(0, new Set(cells.map(({ field }) => field)).size - 1),
    };
  }
  return undefined;
}
