// The plane seen from its right, with the forces on it. Each force keeps its colour through the article.

import { formatNumber } from '../../kit/format.ts';
import { plus, turned, type Vec, vec } from '../../kit/vec.ts';
import { arrow, type ShapeList, type Style } from '../../kit/views/shapes.ts';
import type { Forces } from './experiments/moments.ts';

export const LIFT = { tone: 'blue', term: 'lift' } as const;
export const DRAG = { tone: 'orange', term: 'drag' } as const;
export const THRUST = { tone: 'green', term: 'thrust' } as const;
export const WEIGHT = { tone: 'grey', term: 'weight' } as const;
export const ANGLE = { tone: 'purple', term: 'angle' } as const;
export const STALLED = { tone: 'red', term: 'stalled' } as const;

/** Looking west, so that a plane flying north goes from left to right. */
export const FROM_THE_SIDE = { yaw: -90, tilt: 0 };
export const FROM_A_LITTLE_ABOVE = { yaw: -90, tilt: 10 };

/** Thrust and drag would be too short to see at the scale of lift and weight. */
export const MAGNIFICATION = 20;

export function formatG(force: number): string {
  return `${formatNumber(force, 2)} g`;
}

/** Four arrows, `feetPerG` long for each g. Thrust and drag start from the ends of a plane of that `wingspan`. */
export function forceArrows(
  { at, rotation, lift, drag, thrust }: Forces & { at: Vec; rotation: Vec },
  feetPerG: number,
  wingspan: number,
): ShapeList {
  const onPlane = (up: number, forwards: number): Vec => plus(at, turned(vec(0, up, forwards), rotation));
  const force = (from: Vec, to: Vec, style: Style): ShapeList => [
    arrow(from, to, { weight: 'bold', labelAt: to, ...style }),
  ];
  const [nose, tail, magnified] = [0.36 * wingspan, -0.5 * wingspan, MAGNIFICATION * feetPerG];
  return [
    force(at, onPlane(lift * feetPerG, 0), { ...LIFT, label: 'lift' }),
    force(at, plus(at, vec(0, -feetPerG, 0)), { ...WEIGHT, label: 'weight', side: 'below' }),
    force(onPlane(0, nose), onPlane(0, nose + thrust * magnified), { ...THRUST, label: 'thrust' }),
    force(onPlane(0, tail), onPlane(0, tail - drag * magnified), { ...DRAG, label: 'drag', side: 'left' }),
  ];
}
