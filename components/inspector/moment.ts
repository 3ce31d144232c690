// A moment is a call in a traced frame, and shows the state just after that call has finished.

import type { Game } from '../../engine/game/index.ts';
import type { Position, Timeline } from '../../engine/replay/index.ts';
import type { Call } from '../../engine/trace/index.ts';
import { callAt, stateAfter, type Trace, traceFrame } from '../../engine/trace/index.ts';

export interface Moment {
  readonly timeline: Timeline;
  readonly trace: Trace;
  readonly call: Call;
  readonly state: Game;
}

/** A position that names a call which the frame did not make falls back on its part, and then on the whole frame. */
export function momentAt(timeline: Timeline, position: Position): Moment {
  const trace = traceFrame(timeline, position.frame);
  const call = callAt(trace, position) ?? callAt(trace, { part: position.part }) ?? trace.root;
  return { timeline, trace, call, state: call === trace.root ? trace.end : stateAfter(trace, call) };
}
