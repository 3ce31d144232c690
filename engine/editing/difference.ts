// Where two flights with the same inputs part company.

import type { Game } from '../game/game.ts';
import {
  type Cell,
  type CellValue,
  contentsOf,
  isIndexed,
  isSameCell,
  readCell,
  type Table,
} from '../replay/cells.ts';
import { FIELDS } from '../replay/fields.ts';
import { POWER_ON, type Timeline } from '../replay/timeline.ts';
import { traceFrame } from '../trace/trace.ts';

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

/** The first cell that differs in each field. */
function cellsThatDiffer(original: Game, edited: Game): Cell[] {
  return FIELDS.flatMap((field): Cell[] => {
    const [a, b] = [contentsOf(original, field), contentsOf(edited, field)];
    if (!isIndexed(field)) return isSame(a, b) ? [] : [{ field: field.name }];
    const index = (a as Table).findIndex((value, at) => value !== (b as Table)[at]);
    return index < 0 ? [] : [{ field: field.name, index }];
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
    if (cells.length === 0 && isSame(a.events, b.events)) continue;
    const { writes } = traceFrame(original, frame);
    const settled = new Map(
      cells.map((cell) => [cell, writes.findLastIndex((write) => isSameCell(write, cell))]),
    );
    const [cell] = cells.sort((one, other) => Number(settled.get(one)) - Number(settled.get(other)));
    return {
      frame,
      cell: cell && { ...cell, original: readCell(a, cell), edited: readCell(b, cell) },
      others: Math.max(0, cells.length - 1),
    };
  }
  return undefined;
}
