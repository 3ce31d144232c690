import { type DrawnStroke, linesDrawn } from '../engine/inspect/pixels.ts';
import type { Timeline } from '../engine/inspect/timeline.ts';
import { traceFrame } from '../engine/inspect/trace.ts';

/** A stroke on the screen, and the line that it belongs to. The horizon has two. */
export type LineStroke = Pick<DrawnStroke, 'line' | 'stroke'>;

/** What a frame drew, in order. */
export function strokesAt(timeline: Timeline, frame: number): LineStroke[] {
  return linesDrawn(traceFrame(timeline, frame));
}
