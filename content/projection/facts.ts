// The numbers in the prose of "Projection", worked out by running the engine.

import { max } from 'd3-array';
import { estimatesOf } from '../../components/figures/projection/experiments/estimates.ts';
import { projected } from '../../components/figures/projection/experiments/fate.ts';
import { exactOffset, GLASS, viewEdges } from '../../components/figures/projection/experiments/lens.ts';
import { vec } from '../../components/kit/vec.ts';
import { STRAIGHT_AHEAD } from '../../engine/game/index.ts';

export { LONGEST_OFFSET, RECIPROCAL_TABLE } from '../../engine/game/index.ts';
export { ROUTINE_MEASUREMENTS as measured } from '../../engine/trace/index.ts';
export { GLASS };

function degrees(slope: number): number {
  return (Math.atan(slope) * 180) / Math.PI;
}

const [leftEdge, rightEdge] = viewEdges(1);
export const field = {
  across: degrees(rightEdge.x) - degrees(leftEdge.x),
};

/** Points in the right half of the view, from 256 to 20,000 feet ahead. The odd strides fall at all parts of the table. */
const points = [];
for (let z = GLASS; z <= 20_000; z += 37)
  for (let x = 1; x < rightEdge.x * z; x += 13) points.push(vec(x, 0, z));
const nearest = points.filter(
  (point) => projected(point).x - STRAIGHT_AHEAD.x === Math.round(exactOffset(point).x),
);
export const survey = {
  points: points.length,
  percentNearest: (100 * nearest.length) / points.length,
  worst: max(points, (point) => Math.abs(estimatesOf(point.x, point.z)[2] - exactOffset(point).x)),
};

const beside = (z: number): number => projected(vec(1000, 250, z)).x - STRAIGHT_AHEAD.x;
export const leash = { at16: beside(16), at15: beside(15), exactAt1: exactOffset(vec(1000, 250, 1)).x };
