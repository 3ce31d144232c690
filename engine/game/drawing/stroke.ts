import { type Pixel, placeOf, VIEW, VIEW_SIZE } from './screen.ts';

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

/** A stroke can cross the whole view, and a two-way one starts from its first pixel twice. */
export const MOST_PIXELS = VIEW_SIZE + 1;

/**
 * Fills `places` with the places of a stroke's pixels, in order, and returns how many there are.
 *
 * A line's stairs can step early or late. Two late runs, back to back, would leave a stair of double length at
 * the join, so a run that has a partner steps early and the two make one even staircase.
 */
export function findPixels(stroke: Stroke, places: Uint16Array): number {
  const count = walkRun(stroke, false, stroke.twoWay || stroke.horizon, places, 0);
  return stroke.twoWay ? walkRun(stroke, true, stroke.horizon, places, count) : count;
}

/** Bresenham's method. A run goes on until it meets the border ahead, or would step aside past its limit. */
function walkRun(
  stroke: Stroke,
  backwards: boolean,
  early: boolean,
  places: Uint16Array,
  first: number,
): number {
  const { x, y, width, height } = stroke;
  const left = stroke.left !== backwards;
  const down = stroke.down !== backwards;
  const shallow = height < width;
  const xLimit = shallow || backwards ? borderColumn(left) : stroke.xLimit;
  const yLimit = !shallow || backwards ? borderRow(down) : stroke.yLimit;
  const columns = left ? x - xLimit : xLimit - x;
  const rows = down ? y - yLimit : yLimit - y;
  const nextColumn = left ? -1 : 1;
  const nextRow = down ? VIEW_SIZE : -VIEW_SIZE;

  const major = shallow ? width : height;
  const minor = shallow ? height : width;
  const ahead = shallow ? nextColumn : nextRow;
  const aside = shallow ? nextRow : nextColumn;
  let stepsAhead = shallow ? columns : rows;
  let stepsAside = shallow ? rows : columns;
  // A level or upright line never steps early, or it would leave its row at once.
  let error = early && minor > 1 ? major - 1 : 0;
  let place = placeOf(x, y);
  let count = first;
  do {
    places[count] = place;
    count++;
    place += ahead;
    stepsAhead--;
    error += minor;
    if (error >= major) {
      error -= major;
      place += aside;
      stepsAside--;
    }
  } while (stepsAhead >= 0 && stepsAside >= 0);
  return count;
}
