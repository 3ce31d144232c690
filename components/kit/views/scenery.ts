import type { World } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import { scenerySegments } from '../../../engine/world/index.ts';
import type { Vec } from '../vec.ts';
import { paths, type Shape, type Style } from './shapes.ts';

const linesOf = memo((world: World) => scenerySegments(world).map(({ from, to }) => [from, to]));

function reaches([from, to]: Vec[], centre: Vec, reach: number): boolean {
  const spans = (axis: 'x' | 'z'): boolean =>
    Math.min(from[axis], to[axis]) <= centre[axis] + reach &&
    Math.max(from[axis], to[axis]) >= centre[axis] - reach;
  return spans('x') && spans('z');
}

/** The lines that stand still within `reach` feet of a place, as one shape for a Map or a Scene. */
export function scenery(world: World, centre: Vec, reach: number, style?: Style): Shape {
  const near = linesOf(world).filter((line) => reaches(line, centre, reach));
  return paths(near, { tone: 'grey', weight: 'fine', ...style });
}
