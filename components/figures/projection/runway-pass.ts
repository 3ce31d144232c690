import { type DrawnStroke, strokesAt } from '../../../engine/questions/index.ts';
import type { Timeline } from '../../../engine/replay/index.ts';
import { integer, type NumberField } from '../../kit/figure/fields.ts';
import type { Highlight } from '../../kit/views/Canopy.tsx';

export function passFields(frame: number): { frame: NumberField } {
  return { frame: integer(1, 80, frame) };
}

/** What a frame drew, and highlights for the lines that have an end behind the pilot. */
export function drawnAt(timeline: Timeline, frame: number): { strokes: DrawnStroke[]; passing: Highlight[] } {
  const strokes = strokesAt(timeline, frame);
  const passing = strokes.filter(({ ends }) => ends.some(({ behind }) => behind));
  return { strokes, passing: passing.map(({ line }) => ({ line, tone: 'orange', term: 'behind' })) };
}
