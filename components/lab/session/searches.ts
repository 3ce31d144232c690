// The engine's questions about a whole flight, as work that can be done a slice at a time. The engine keeps a summary
// of each stretch of frames, so most of these only fill in the summaries that it will need, and then ask it.

import { findCall, framesCalling } from '../../../engine/questions/find.ts';
import { cellNumber, cellsWritten, type LastWrite, lastWrite } from '../../../engine/questions/last-write.ts';
import { type Space, spacesAt } from '../../../engine/questions/spaces.ts';
import { verdictAt } from '../../../engine/questions/verdicts.ts';
import type { CallName } from '../../../engine/replay/call-names.ts';
import { type Cell, readCell } from '../../../engine/replay/cells.ts';
import type { Position } from '../../../engine/replay/position.ts';
import { stretchAround } from '../../../engine/replay/stretches.ts';
import { POWER_ON, type Timeline } from '../../../engine/replay/timeline.ts';
import { traceFrame, writesTo } from '../../../engine/trace/trace.ts';
import { playThrough } from './log.ts';
import type { Work } from './work.ts';

export type Direction = 1 | -1;

/** The nearest frame to pass a test, from `from` itself onwards or backwards. */
function* scan(
  timeline: Timeline,
  from: number,
  direction: Direction,
  isWanted: (frame: number) => boolean,
): Work<number | undefined> {
  const frames = direction > 0 ? timeline.length - from : from + 2;
  for (let frame = from; frame >= POWER_ON && frame < timeline.length; frame += direction) {
    if (isWanted(frame)) return frame;
    if (frame % 16 === 0) yield Math.abs(frame - from) / frames;
  }
  return undefined;
}

export function* searchCall(
  timeline: Timeline,
  name: CallName,
  from: Position,
  direction: Direction,
): Work<Position | undefined> {
  yield* scan(timeline, from.frame + direction, direction, (frame) => {
    const { first, summary } = framesCalling(timeline, frame);
    return ((summary.get(name) ?? 0) & (1 << (frame - first))) !== 0;
  });
  return findCall(timeline, name, from, direction);
}

/** The nearest other frame in which a line appears or vanishes. */
export function* searchLine(
  timeline: Timeline,
  line: number,
  from: number,
  direction: Direction,
): Work<Position | undefined> {
  const isDrawn = (frame: number): boolean => verdictAt(timeline, line, frame) === 'drawn';
  const changes = (frame: number): boolean => frame >= 0 && isDrawn(frame) !== isDrawn(frame - 1);
  const frame = yield* scan(timeline, from + direction, direction, changes);
  return frame === undefined ? undefined : { frame };
}

/** After this, the story of a line's absence can be told at once. */
export function* lookBackAtLine(timeline: Timeline, line: number, from: number): Work<void> {
  yield* scan(timeline, from, -1, (frame) => verdictAt(timeline, line, frame) === 'drawn');
}

export function* searchLastWrite(
  timeline: Timeline,
  cell: Cell,
  frame: number,
  writesSoFar: number,
): Work<LastWrite> {
  const trace = traceFrame(timeline, frame);
  const [firstWrite] = writesTo(trace, cell);
  if (!firstWrite || trace.writes.indexOf(firstWrite) >= writesSoFar) {
    const bit = cellNumber(cell.field, cell.index);
    const isWritten = (at: number): boolean =>
      (cellsWritten(timeline, at).summary[bit >> 3] & (1 << (bit & 7))) !== 0;
    // A write in this frame's own stretch may lie ahead, so it does not end the search.
    yield* scan(timeline, stretchAround(timeline, frame).first - 1, -1, isWritten);
  }
  return lastWrite(timeline, cell, frame, writesSoFar);
}

const SPACES_STRIDE = 128;
const spacesKnownUpTo = new WeakMap<Timeline, number>();

export function* searchSpaces(timeline: Timeline, frame: number, writesSoFar: number): Work<Space[]> {
  for (let known = spacesKnownUpTo.get(timeline) ?? 0; known + SPACES_STRIDE < frame; yield known / frame) {
    known += SPACES_STRIDE;
    spacesAt(timeline, known);
    spacesKnownUpTo.set(timeline, known);
  }
  return spacesAt(timeline, frame, writesSoFar);
}

export interface History {
  /** The cell at the end of each frame. A list is given by its length. */
  readonly values: number[];
  /** The frames that leave it different. */
  readonly changes: number[];
}

export function* historyOf(timeline: Timeline, cell: Cell): Work<History> {
  const history: History = { values: [], changes: [] };
  let before = JSON.stringify(readCell(timeline.stateAt(POWER_ON), cell));
  yield* playThrough(timeline, ({ frame, game }) => {
    const value = readCell(game, cell);
    const now = JSON.stringify(value);
    history.values.push(typeof value === 'number' ? value : value.length);
    if (now !== before) history.changes.push(frame);
    before = now;
  });
  return history;
}
