import { type Pixel, VIEW } from './screen.ts';

/** Which way a line is heading along each axis. */
export interface Direction {
  readonly left: boolean;
  readonly down: boolean;
}

/** A line after clipping: what the line routine draws, and a line buffer remembers. (x, y) is its first pixel. */
export interface Stroke extends Pixel, Direction {
  /** The last column and the last row that may be lit. */
  readonly xLimit: number;
  readonly yLimit: number;
  /** The slope, as a box of pixels that the line crosses from corner to corner. Each is from 1 to 255. */
  readonly width: number;
  readonly height: number;
  /** It is the mirrored half of the horizon. */
  readonly horizon: boolean;
  /** Its first pixel is somewhere in the middle of the line, so it is drawn both ways from there. */
  readonly twoWay: boolean;
}

/** The column of the border that a line is heading for. */
export function borderColumn(left: boolean): number {
  return left ? VIEW.left : VIEW.right;
}

/** The row of the border that a line is heading for. */
export function borderRow(down: boolean): number {
  return down ? VIEW.bottom : VIEW.top;
}

export type PixelVisitor = (x: number, y: number) => void;

/**
 * Visits the pixels of a stroke in order.
 *
 * A line's stairs can step early or late. Two late runs, back to back, would leave a stair of double length at
 * the join, so a run that has a partner steps early and the two make one even staircase.
 */
export function forEachPixel(stroke: Stroke, visit: PixelVisitor): void {
  walkRun(stroke, stroke.twoWay || stroke.horizon, visit);
  if (!stroke.twoWay) return;
  const left = !stroke.left;
  const down = !stroke.down;
  walkRun(
    { ...stroke, left, down, xLimit: borderColumn(left), yLimit: borderRow(down) },
    stroke.horizon,
    visit,
  );
}

/** Bresenham's method. No length is counted: a run ends at the border, or on stepping past its limit. */
function walkRun(run: Stroke, early: boolean, visit: PixelVisitor): void {
  const { width, height, xLimit, yLimit } = run;
  const xStep = run.left ? -1 : 1;
  const yStep = run.down ? -1 : 1;
  let { x, y } = run;
  // A level or upright line never steps early, or it would leave its row at once.
  let error = early && Math.min(width, height) > 1 ? Math.max(width, height) - 1 : 0;

  if (height < width) {
    do {
      visit(x, y);
      x += xStep;
      error += height;
      if (error >= width) {
        error -= width;
        y += yStep;
      }
    } while (x >= VIEW.left && x <= VIEW.right && (yLimit - y) * yStep >= 0);
  } else {
    do {
      visit(x, y);
      y += yStep;
      error += width;
      if (error >= height) {
        error -= height;
        x += xStep;
      }
    } while (y >= VIEW.bottom && y <= VIEW.top && (xLimit - x) * xStep >= 0);
  }
}
