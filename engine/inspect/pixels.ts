import { isLit, type Pixel } from '../drawing/screen.ts';
import { forEachPixel, type Stroke } from '../drawing/stroke.ts';
import type { Call } from './recorder.ts';
import { callsWithin, type Trace } from './trace.ts';

export interface DrawnStroke {
  readonly line: number;
  readonly stroke: Stroke;
  /** The call of DrawClippedLine that drew it. */
  readonly call: Call;
}

/** A frame's strokes, in the order in which they were drawn. The horizon has two. */
export function linesDrawn({ calls }: Trace): DrawnStroke[] {
  return calls
    .filter(({ name }) => name === 'drawListedLine')
    .flatMap((step) =>
      callsWithin(step)
        .filter(({ name, result }) => name === 'DrawClippedLine' && typeof result === 'object')
        .map((call) => ({ line: step.args[0] as number, stroke: call.result as Stroke, call })),
    );
}

/** The lines that lit a pixel of the finished picture. None, if it is dark or only the sights or a corner lit it. */
export function linesAtPixel(trace: Trace, { x, y }: Pixel): number[] {
  const { canopy, palette } = trace.end;
  if (palette[Number(isLit(canopy, 1, x, y)) + 2 * Number(isLit(canopy, 2, x, y))] === 0) return [];
  const lines = new Set<number>();
  for (const { line, stroke } of linesDrawn(trace)) {
    forEachPixel(stroke, (column, row) => {
      if (column === x && row === y) lines.add(line);
    });
  }
  return [...lines];
}
