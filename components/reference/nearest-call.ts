import { findCall } from '../../engine/questions/index.ts';
import type { CallName, Position, Timeline } from '../../engine/replay/index.ts';
import { callAt, positionOf, traceFrame } from '../../engine/trace/index.ts';

/** A routine's first call in a frame or, if it has none there, its next, or else its last. */
export function callNear(timeline: Timeline, routine: CallName, wanted: number): Position {
  const frame = Math.min(wanted, timeline.length - 1);
  const trace = traceFrame(timeline, frame);
  const call = trace.calls.find(({ name }) => name === routine);
  if (call) return positionOf(trace, call);
  const look = (way: 1 | -1): Position | undefined => findCall(timeline, routine, { frame }, way);
  return look(1) ?? look(-1) ?? { frame };
}

/** The position, if the routine is called there. A link can name any, so one that is not gives way to the nearest. */
export function callAtOrNear(
  timeline: Timeline,
  routine: CallName,
  position: Position = { frame: 0 },
): Position {
  const call = position.frame < timeline.length && callAt(traceFrame(timeline, position.frame), position);
  return call && call.name === routine ? position : callNear(timeline, routine, position.frame);
}
