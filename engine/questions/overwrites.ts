// "Why did my change do nothing?" Most often, because the game works that value out afresh.

import { type Cell, type CellValue, readCell } from '../replay/index.ts';
import type { Write } from '../trace/index.ts';
import { type Trace, writesTo } from '../trace/index.ts';

function isSameValue(a: CellValue | undefined, b: CellValue): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Given one frame of two flights, the writes that undo the second's changes: one for each cell that begins the frame
 * different and ends it the same. The cells are those that the scenario set, unless others are given.
 */
export function overwrites(
  original: Trace,
  changed: Trace,
  cells: readonly Cell[] = changed.changed,
): Write[] {
  return cells.flatMap((cell) => {
    const agreesAt = (when: 'start' | 'end'): boolean =>
      isSameValue(readCell(original[when], cell), readCell(changed[when], cell));
    if (agreesAt('start') || !agreesAt('end')) return [];
    const [expected, made] = [original, changed].map((trace) => writesTo(trace, cell));
    // A write that merely builds on the changed value carries the change along.
    return made.find(({ value }, order) => isSameValue(expected[order]?.value, value)) ?? made.at(-1) ?? [];
  });
}
