import { ORIGIN, times, turned, type Vec, vec } from '../../kit/vec.ts';
import { arrow, grid, paths, type ShapeList } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { UNIT_VECTORS } from './experiments/attitude.ts';

/** The plane's x, y and z, in the colours that they keep through the article. */
export const PLANE_AXES = [
  { label: 'wing', term: 'wing', tone: 'blue' },
  { label: 'roof', term: 'roof', tone: 'orange' },
  { label: 'nose', term: 'nose', tone: 'green' },
] as const;

const ARROW_LENGTH = 27;
const FLOOR = -16;

/** A Spitfire over a patch of ground, with an arrow along each of its axes. It fits a radius of 36. */
export function planeWithAxes(rotation: Vec): ShapeList {
  const tips = UNIT_VECTORS.map((axis) => turned(times(axis, ARROW_LENGTH), rotation));
  const plumbLines = tips.map((tip) => [tip, vec(tip.x, FLOOR, tip.z)]);
  return [
    grid(vec(0, FLOOR, 0), 9, 3),
    paths(plumbLines, { tone: 'grey', weight: 'hair', dashed: true }),
    spitfire(ORIGIN, rotation),
    tips.map((tip, axis) => arrow(ORIGIN, tip, { ...PLANE_AXES[axis], labelAt: tip })),
  ];
}
