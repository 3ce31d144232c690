import type { Instrument } from '../../../engine/questions/index.ts';
import { rowOf } from '../../../engine/render/index.ts';
import { vec } from '../../kit/vec.ts';
import { path, type Shape, type Style } from '../../kit/views/shapes.ts';

/** A frame round part of the screen, for a picture that starts at `firstRow`. */
export function outline(
  [left, right, top, bottom]: Instrument['box'],
  firstRow: number,
  style: Style,
): Shape {
  const corner = (x: number, row: number) => vec(x, rowOf(row - firstRow));
  const corners = [corner(left, top), corner(right, top), corner(right, bottom), corner(left, bottom)];
  return path([...corners, corners[0]], {
    labelAt: corner((left + right) / 2, top),
    side: 'above',
    ...style,
  });
}
