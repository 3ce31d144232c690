// A route from the runway to the town, by way of the river and the lake. The plane is carried along it, not flown.

import type { Pose } from '../../../kit/survey.ts';
import { between, minus, toAngle, type Vec, vec } from '../../../kit/vec.ts';

const WAYPOINTS = [
  vec(50917, 500, 6000),
  vec(50917, 500, 20000),
  vec(47000, 1000, 36000),
  vec(44000, 1000, 50500),
  vec(31000, 900, 52500),
  vec(20500, 700, 50000),
  vec(20000, 400, 37000),
  vec(20500, 700, 25000),
  vec(12000, 500, 11500),
  vec(-3000, 100, -3400),
];

export const TOUR_STEPS = 400;

/** The route cuts each corner with a parabola, from the middle of one leg to the middle of the next. */
export function tourPose(step: number): Pose {
  const corners = WAYPOINTS.length - 2;
  const along = (step / TOUR_STEPS) * corners;
  const corner = Math.min(Math.floor(along), corners - 1);
  const [before, at, after] = WAYPOINTS.slice(corner);
  const fraction = along - corner;
  const behind = between(between(before, at), at, fraction);
  const ahead = between(at, between(at, after), fraction);
  const { x, y, z } = between(behind, ahead, fraction);
  const way = minus(ahead, behind);
  const heading = toAngle((Math.atan2(way.x, way.z) * 180) / Math.PI);
  return { at: vec(Math.round(x), Math.round(y), Math.round(z)), rotation: vec(0, heading, 0) };
}

export const TOUR_ROUTE: Vec[] = Array.from(
  { length: TOUR_STEPS / 10 + 1 },
  (_, index) => tourPose(10 * index).at,
);
