import type { Instrument } from '../../../engine/questions/index.ts';
import { rowOf } from '../../../engine/render/index.ts';
import { type Vec, vec } from '../../kit/vec.ts';
import { path, type Shape, type Style } from '../../kit/views/shapes.ts';

/** A frame round part of the screen, for a picture that starts at `firstRow`. */
export function outline(
  [left, right, top, bottom]: Instrument['box'],
  firstRow: number,
  style: Style,
): Shape {
  const corner = (x: number, row: number): Vec => vec(x, rowOf(row - firstRow));
  const corners = [corner(left, top), corner(right, top), corner(right, bottom), corner(left, bottom)];
  return path([...corners, corners[0]], style);
}

/** The corners of a box one row tall, given its middle. */
export function cornersOf({ x, y }: Vec, width = 1): Vec[] {
  const [left, right] = [x - width / 2, x + width / 2];
  return [vec(left, y - 0.5), vec(right, y - 0.5), vec(right, y + 0.5), vec(left, y + 0.5)];
}
