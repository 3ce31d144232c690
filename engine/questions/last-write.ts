// "Who wrote this?", however long ago it was.

import type { Game } from '../game/index.ts';
import { memo } from '../memo.ts';
import {
  ALL_FIELDS,
  type Cell,
  cachedByStretch,
  isIndexed,
  isSameCell,
  POWER_ON,
  type Stretch,
  type Timeline,
} from '../replay/index.ts';
import type { Write } from '../trace/index.ts';
import { Depth, findWrites, type Trace, traceFrame, watch } from '../trace/index.ts';
import { AXES } from '../world/index.ts';

export type LastWrite =
  | { readonly by: 'game'; readonly frame: number; readonly write: Write; readonly trace: Trace }
  /** The scenario set it, just before this frame. */
  | { readonly by: 'scenario'; readonly frame: number }
  /** It still holds what it held when the machine was switched on. */
  | { readonly by: 'nobody' };

const FIRST_CELL = new Map<string, number>();
let cellCount = 0;
for (const field of ALL_FIELDS) {
  FIRST_CELL.set(field.name, cellCount);
  cellCount += isIndexed(field) ? field.length : 1;
}

export function cellNumber(field: string, index = 0): number {
  return (FIRST_CELL.get(field) ?? Number.NaN) + index;
}

/** Plays a stretch, and reports every write by the number of its cell. */
function watchWrites(
  timeline: Timeline,
  game: Game,
  { first, end }: Stretch,
  found: (cell: number, frame: number) => void,
): void {
  let frame = first;
  const wrote = findWrites(game, ({ name }, index) => found(cellNumber(name, index), frame));
  for (; frame < end; frame++) {
    for (const { field, index } of timeline.prepare(game, frame)) found(cellNumber(field, index), frame);
    watch({ depth: Depth.none, wrote }, () => timeline.run(game, frame));
  }
}

/** One bit for each cell, set if anything in the stretch wrote it. */
export const cellsWritten = cachedByStretch((timeline, game, stretch) => {
  const bits = new Uint8Array(Math.ceil(cellCount / 8));
  watchWrites(timeline, game, stretch, (cell) => {
    bits[cell >> 3] |= 1 << (cell & 7);
  });
  return bits;
});

/** The frames of a stretch in which any of some cells was written. A scrubber asks the same at every step. */
const framesWriting = memo((timeline: Timeline, stretch: Stretch, cells: readonly number[]) => {
  const frames: number[] = [];
  watchWrites(timeline, timeline.stateBefore(stretch.first), stretch, (cell, frame) => {
    if (frames.at(-1) !== frame && cells.includes(cell)) frames.push(frame);
  });
  return frames;
}, 8);

/** The last frame, no later than `latest`, in which any of some cells was written. */
function lastFrameWritten(timeline: Timeline, cells: readonly number[], latest: number): number | undefined {
  for (let upTo = latest; upTo >= POWER_ON; ) {
    const { first, end, summary } = cellsWritten(timeline, upTo);
    if (cells.some((cell) => summary[cell >> 3] & (1 << (cell & 7)))) {
      const last = framesWriting(timeline, { first, end }, cells).findLast((frame) => frame <= latest);
      if (last !== undefined) return last;
    }
    upTo = first - 1;
  }
  return undefined;
}

/** A point's three cells. Some routines write only one or two of them. */
export function cellsOfPoint(index: number): Cell[] {
  return AXES.map((axis) => ({ field: `${axis}Point`, index }));
}

/**
 * The last write to a cell, or to any of several, even one of the value that it held already. It looks back from the
 * end of a frame, or from the moment within it when `writesSoFar` writes had been made, such as a call's `writesAfter`.
 */
export function lastWrite(
  timeline: Timeline,
  of: Cell | Cell[],
  frame: number,
  writesSoFar = Infinity,
): LastWrite {
  const cells = [of].flat();
  const isWanted = (other: Cell): boolean => cells.some((cell) => isSameCell(other, cell));
  const trace = traceFrame(timeline, frame);
  const write = trace.writes.findLast((other, order) => order < writesSoFar && isWanted(other));
  if (write) return { by: 'game', frame, write, trace };
  if (trace.changed.some(isWanted)) return { by: 'scenario', frame };
  const earlier = lastFrameWritten(
    timeline,
    cells.map(({ field, index }) => cellNumber(field, index)),
    frame - 1,
  );
  return earlier === undefined ? { by: 'nobody' } : lastWrite(timeline, cells, earlier);
}
