import type { Game, LineEnd, Pixel, Stroke } from '../game/index.ts';
import type { CallName, Timeline } from '../replay/index.ts';
import { forEachPixel, isLit } from '../replay/index.ts';
import { Depth, watch } from '../trace/index.ts';

/** A stroke on the screen, and the line that it belongs to. */
export interface LineStroke {
  readonly line: number;
  readonly stroke: Stroke;
}

export interface DrawnStroke extends LineStroke {
  /** The two ends that DrawClippedLine was given. */
  readonly ends: readonly [LineEnd, LineEnd];
}

const DRAWING: ReadonlySet<CallName> = new Set(['drawListedLine', 'DrawClippedLine']);

/** The strokes that a stretch of the game draws, in order. The horizon has two. */
export function strokesDrawnBy(run: () => unknown): DrawnStroke[] {
  const strokes: DrawnStroke[] = [];
  let line = 0;
  function enter(name: CallName, args: unknown[]): void {
    if (name === 'drawListedLine') line = args[1] as number;
  }
  function exit(name: CallName, args: unknown[], result: unknown): void {
    if (name === 'DrawClippedLine' && typeof result === 'object')
      strokes.push({ line, stroke: result as Stroke, ends: [args[1] as LineEnd, args[2] as LineEnd] });
  }
  watch({ depth: Depth.stateful, only: DRAWING, enter, exit }, run);
  return strokes;
}

function drawFrame(timeline: Timeline, frame: number): { strokes: DrawnStroke[]; end: Game } {
  const game = timeline.stateBefore(frame);
  timeline.prepare(game, frame);
  return { strokes: strokesDrawnBy(() => timeline.run(game, frame)), end: game };
}

export function strokesAt(timeline: Timeline, frame: number): DrawnStroke[] {
  return drawFrame(timeline, frame).strokes;
}

/** The lines that lit a pixel of a frame's picture. None, if it is dark or only the sights or a corner lit it. */
export function linesAtPixel(timeline: Timeline, frame: number, { x, y }: Pixel): number[] {
  const { strokes, end } = drawFrame(timeline, frame);
  if (end.palette[Number(isLit(end.canopy, 1, x, y)) + 2 * Number(isLit(end.canopy, 2, x, y))] === 0)
    return [];
  const lines = new Set<number>();
  for (const { line, stroke } of strokes) {
    forEachPixel(stroke, (column, row) => {
      if (column === x && row === y) lines.add(line);
    });
  }
  return [...lines];
}
