// A textbook clipper finds both places where a line meets the border, at a division each. This one finds
// neither. It looks for any one pixel of the line inside the view, and lets the line routine run from there.

import { wrap16 } from '../maths/numbers.ts';
import { isInView, type Pixel, VIEW } from './screen.ts';
import { borderColumn, borderRow, type Direction, type Stroke } from './stroke.ts';

/** The end of a line on the screen. It may be far outside the view. */
export interface LineEnd extends Pixel {
  readonly behind: boolean;
}

/** How far a line goes along each axis, and which way. */
export interface Course extends Direction {
  readonly dx: number;
  readonly dy: number;
}

/** Clips a projected line to the view, ready to be drawn, or gives null if it misses the view. */
export function clipLine(start: LineEnd, end: LineEnd, horizon: boolean): Stroke | null {
  // An end that is behind has been thrown to the wrong side of the centre, so the line heads away from it.
  if (end.behind) return rayFrom(start, courseOf(start, end, true), horizon);
  if (start.behind) return rayFrom(end, courseOf(start, end, false), horizon);

  const startInView = isInView(start);
  const endInView = isInView(end);
  if (startInView && endInView) return strokeOf(start, end, courseOf(start, end, false), horizon, false);
  if (startInView) return rayFrom(start, courseOf(start, end, false), horizon);

  const best = endInView ? 'end' : clipBestEndOfLine(start, end);
  if (best === null) return null;
  return rayFrom(best === 'end' ? end : start, courseOf(start, end, best === 'end'), horizon);
}

/** Reversing flips both directions, even along an axis on which the line does not move. */
function courseOf(start: Pixel, end: Pixel, reversed: boolean): Course {
  const across = wrap16(end.x - start.x);
  const up = wrap16(end.y - start.y);
  return { dx: Math.abs(across), dy: Math.abs(up), left: across < 0 !== reversed, down: up < 0 !== reversed };
}

/** A stroke that runs on until it meets the border. */
function rayFrom(anchor: Pixel, course: Course, horizon: boolean): Stroke | null {
  const twoWay = !isInView(anchor);
  const first = twoWay ? clipStartOfLine(anchor, course) : anchor;
  if (first === null) return null;
  return strokeOf(
    first,
    { x: borderColumn(course.left), y: borderRow(course.down) },
    course,
    horizon,
    twoWay,
  );
}

function strokeOf(first: Pixel, limit: Pixel, course: Course, horizon: boolean, twoWay: boolean): Stroke {
  let { dx, dy } = course;
  while (dx >= 255 || dy >= 255) {
    dx >>= 1;
    dy >>= 1;
  }
  const { left, down } = course;
  return {
    x: first.x,
    y: first.y,
    xLimit: limit.x,
    yLimit: limit.y,
    width: dx + 1,
    height: dy + 1,
    left,
    down,
    horizon,
    twoWay,
  };
}

/**
 * Deals with a line whose ends are both outside the view: rejects it, or picks the end to work from.
 *
 * If both ends are beyond the same edge, the line cannot cross the view, and most lines go no further than this.
 * Otherwise the nearer end is the better, because ClipStartOfLine then has less far to slide, and errs less.
 *
 * Quirk: "nearer" is measured in steps of 256 pixels, and from the corner of the screen, not its middle. Ties are
 * common, and go to the start.
 *
 * @routine
 */
export function clipBestEndOfLine(start: Pixel, end: Pixel): 'start' | 'end' | null {
  if (Math.max(start.x, end.x) < VIEW.left || Math.min(start.x, end.x) > VIEW.right) return null;
  if (Math.max(start.y, end.y) < VIEW.bottom || Math.min(start.y, end.y) > VIEW.top) return null;
  return roughDistance(end) < roughDistance(start) ? 'end' : 'start';
}

function roughDistance({ x, y }: Pixel): number {
  return Math.max(x < 0 ? -1 - x : x, y < 0 ? -1 - y : y) >> 8;
}

/** Adding this to y makes the view run from 4 to 155 on both axes. */
const LIFT = VIEW.left;
/** With y lifted, x + y is this all along the view's falling diagonal. */
const FALLING_DIAGONAL = VIEW.left + VIEW.right;

/**
 * Slides a point that is outside the view along its line, to a pixel that is inside. Gives null if there is none.
 *
 * It aims not at an edge but at a diagonal. A rising line that passes through a square must cross the falling
 * diagonal inside the square, and the other way about. So one intersection settles both whether the line can be
 * seen and where, and since the two always slope opposite ways there are no special cases to fear.
 *
 * Quirk: the slide is rounded up twice over, so the pixel can lie just past the diagonal's true crossing.
 *
 * @routine
 */
export function clipStartOfLine(anchor: Pixel, course: Course): Pixel | null {
  const { dx, dy, left, down } = course;
  if (left ? anchor.x < VIEW.left : anchor.x > VIEW.right) return null;
  if (down ? anchor.y < VIEW.bottom : anchor.y > VIEW.top) return null;

  const x = anchor.x;
  const y = anchor.y + LIFT;
  const rising = left === down;
  const gap = Math.abs(wrap16(rising ? x + y - FALLING_DIAGONAL : y - x));
  const slide = slideToDiagonal(gap, Math.max(dx, dy) + 1, dx + dy + 2);

  // Slide along the longer axis. The diagonal gives the other coordinate for nothing.
  const shallow = dx >= dy;
  const along = wrap16(shallow ? x + (left ? -slide : slide) : y + (down ? -slide : slide));
  if (along < VIEW.left || along > VIEW.right) return null;
  const other = rising ? FALLING_DIAGONAL - along : along;
  return shallow ? { x: along, y: other - LIFT } : { x: other, y: along - LIFT };
}

/**
 * About gap × major / total: moving `major` pixels along the longer axis closes the gap by `total`. The product
 * and the quotient are done together, as one long division in 256ths of a pixel.
 *
 * @step
 */
function slideToDiagonal(gap: number, major: number, total: number): number {
  let remaining = 256 * gap;
  let chunk = 256 * total;
  let stride = 256 * major;
  let travelled = 0;
  while (chunk < remaining) {
    chunk *= 2;
    stride *= 2;
  }
  chunk >>= 1;
  stride >>= 1;
  do {
    while (chunk > remaining) {
      chunk >>= 1;
      stride >>= 1;
    }
    remaining -= chunk;
    travelled += stride;
  } while (remaining >= 2);
  return (travelled >> 8) + 1;
}
