// How the two trails are coloured and named, in every figure of the article.

import { Line, TRAIL_ENDS } from '../../../engine/game/index.ts';
import type { Vec } from '../../kit/vec.ts';
import type { Highlight } from '../../kit/views/Canopy.tsx';
import { type Shape, type Style, segment } from '../../kit/views/shapes.ts';

export const TRAILS = [
  { line: Line.leftTrail, tone: 'blue', term: 'line-60 trails' },
  { line: Line.rightTrail, tone: 'orange', term: 'line-61 trails' },
] as const satisfies readonly Highlight[];

export const VELOCITY = { tone: 'green', term: 'velocity' } as const;
export const TEMPORARY = { tone: 'purple', term: 'temporary' } as const;

/** The four ends in the engine's order: left tail, left head, right tail, right head. */
export const ENDS = TRAIL_ENDS.map((end, index) => ({
  ...end,
  name: `${index < 2 ? 'left' : 'right'} ${index % 2 ? 'head' : 'tail'}`,
  tone: TRAILS[index >> 1].tone,
  term: `object-${end.object} point-${end.point} ${index % 2 ? 'heads' : 'tails'}`,
}));

/** The two lines that join four ends. */
export function trailShapes(ends: readonly Vec[], style?: Style): Shape[] {
  return TRAILS.map(({ tone, term }, index) =>
    segment(ends[2 * index], ends[2 * index + 1], { tone, term, ...style }),
  );
}
