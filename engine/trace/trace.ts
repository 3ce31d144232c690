// To look inside a frame, run it again with a recorder attached.

import type { Game } from '../game/index.ts';
import { memo } from '../memo.ts';
import type { CallName, Position, Timeline } from '../replay/index.ts';
import { type Cell, type CellValue, copyGame, isSameCell, readCell, writeCell } from '../replay/index.ts';
import { type Call, type Recording, recordCalls, type Write } from './recorder.ts';

/** One frame, recorded. Its root is MainLoop, or StartGame for the frame before the first. */
export interface Trace extends Recording {
  readonly frame: number;
  readonly end: Game;
  /** The cells that the scenario set just before the frame. `start` has their new values. */
  readonly changed: readonly Cell[];
}

function recordFrame(timeline: Timeline, frame: number): Trace {
  const game = timeline.stateBefore(frame);
  const changed = timeline.prepare(game, frame);
  return { ...recordCalls(game, () => timeline.run(game, frame)), frame, end: game, changed };
}

/**
 * For each timeline: the frame on show, and one that a question reaches back to. More
 * would save little, and each adds about a millisecond to the garbage collector's pauses.
 */
const TRACES_KEPT = 2;

export const traceFrame: (timeline: Timeline, frame: number) => Trace = memo(recordFrame, TRACES_KEPT);

/** The game once a number of the recording's writes have been made. It is the caller's own copy. */
export function stateAfterWrites({ start, writes }: Recording, count: number): Game {
  const game = copyGame(start);
  game.events = [];
  for (let index = 0; index < count; index++) writeCell(game, writes[index], writes[index].value);
  return game;
}

export function stateBefore(recording: Recording, call: Call): Game {
  return stateAfterWrites(recording, call.writesBefore);
}

export function stateAfter(recording: Recording, call: Call): Game {
  return stateAfterWrites(recording, call.writesAfter);
}

/** One cell as a call began. It is far quicker than working out the whole state. */
export function cellBefore({ start, writes }: Recording, call: Call, cell: Cell): CellValue {
  for (let count = call.writesBefore; count > 0; count--) {
    if (isSameCell(writes[count - 1], cell)) return writes[count - 1].value;
  }
  return readCell(start, cell);
}

/** The writes that a call made, itself or through others. */
export function writesOf({ writes }: Recording, call: Call): Write[] {
  return writes.slice(call.writesBefore, call.writesAfter);
}

export function writesTo({ writes }: Recording, cell: Cell): Write[] {
  return writes.filter((write) => isSameCell(write, cell));
}

/** A call, then its caller, and so on up to the root. */
export function stackOf(call: Call): Call[] {
  return call.parent ? [call, ...stackOf(call.parent)] : [call];
}

/** A call and all that it called, in the order in which they began. */
export function callsWithin(call: Call): Call[] {
  const calls: Call[] = [];
  function collect(next: Call): void {
    calls.push(next);
    next.children.forEach(collect);
  }
  collect(call);
  return calls;
}

/** The routine that a call is, or is a part, step or test of. */
export function routineOf(call: Call): Call {
  return call.kind === 'routine' || !call.parent ? call : routineOf(call.parent);
}

/** The part of the main loop in which a call was made. A new game is in none. */
export function partOf(call: Call): Call | undefined {
  return stackOf(call).find(({ kind }) => kind === 'part');
}

export function positionOf(trace: Trace, call: Call): Position {
  const { frame, root } = trace;
  if (call === root) return { frame };
  const part = partOf(call);
  if (call === part) return { frame, part: part.part };
  const earlier = trace.calls
    .slice((part ?? root).order, call.order)
    .filter(({ name }) => name === call.name);
  return { frame, ...(part && { part: part.part }), routine: call.name, occurrence: earlier.length + 1 };
}

/** The call that a position names, if this frame made it. A bare frame names the root. */
export function callAt(
  trace: Trace,
  { part, routine, occurrence = 1 }: Omit<Position, 'frame'>,
): Call | undefined {
  const scope = part === undefined ? trace.root : trace.root.children.find((call) => call.part === part);
  if (!scope || routine === undefined) return scope;
  return callsNamed(scope, routine)[occurrence - 1];
}

/** The calls of one name within a call, in order. */
export function callsNamed(scope: Call | undefined, name: CallName): Call[] {
  return scope ? callsWithin(scope).filter((call) => call.name === name) : [];
}
