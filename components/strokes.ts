import type { Stroke } from '../engine/drawing/stroke.ts';
import type { Timeline } from '../engine/inspect/timeline.ts';
import { callsWithin, traceFrame } from '../engine/inspect/trace.ts';

/** A stroke on the screen, and the line that it belongs to. The horizon has two. */
export interface LineStroke {
  readonly line: number;
  readonly stroke: Stroke;
}

/** What a frame drew, in order. */
export function strokesAt(timeline: Timeline, frame: number): LineStroke[] {
  return traceFrame(timeline, frame)
    .calls.filter(({ name }) => name === 'drawListedLine')
    .flatMap((listed) =>
      callsWithin(listed)
        .filter(({ name, result }) => name === 'DrawClippedLine' && typeof result === 'object')
        .map(({ result }) => ({ line: listed.args[0] as number, stroke: result as Stroke })),
    );
}
