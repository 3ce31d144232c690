// The ideal that ProjectPoint approximates.

import { STRAIGHT_AHEAD, VIEW } from '../../../../engine/game/index.ts';
import { PIXEL_WIDTH } from '../../../../engine/render/index.ts';
import { type Vec, vec } from '../../../kit/vec.ts';

/** At this many feet from the eye, a foot is one column wide. */
export const GLASS = 256;

/** How many columns and rows from straight ahead a point would land, in exact arithmetic. */
export function exactOffset({ x, y, z }: Vec): Vec {
  return vec((GLASS * x) / z, (PIXEL_WIDTH * GLASS * y) / z);
}

/** The left and right limits of what can be seen, at a distance ahead. */
export function viewEdges(z: number): [Vec, Vec] {
  const edge = (column: number): Vec => vec(((column - STRAIGHT_AHEAD.x) * z) / GLASS, 0, z);
  return [edge(VIEW.left), edge(VIEW.right + 1)];
}
