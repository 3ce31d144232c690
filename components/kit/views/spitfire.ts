// A small model of the plane for outside views. The game has none: it only ever looks out of the cockpit.

import { plus, times, turning, type Vec, vec } from '../vec.ts';
import type { Shape, Style } from './shapes.ts';

const WINGSPAN = 37;

/** The fuselage's cross-sections, from spinner to tail, in feet from the pilot: z, half width, top, bottom. */
const SECTIONS = [
  [12.5, 0, -1.4, -1.4],
  [10, 1.2, -0.2, -2.8],
  [2.5, 1.5, 0.2, -3.6],
  [0, 1.5, 1.4, -3.6],
  [-6, 1.1, 0.4, -3],
  [-17, 0.2, -0.6, -1.6],
];

function section([z, halfWidth, top, bottom]: number[]): Vec[] {
  const middle = (top + bottom) / 2;
  return [vec(0, top, z), vec(halfWidth, middle, z), vec(0, bottom, z), vec(-halfWidth, middle, z)];
}

function fuselage(): Vec[][] {
  const rings = SECTIONS.map(section);
  return rings.slice(1).flatMap((aft, index) => {
    const fore = rings[index];
    return fore.map((_, side) => [fore[side], fore[(side + 1) % 4], aft[(side + 1) % 4], aft[side]]);
  });
}

/** Half an ellipse, fuller behind than in front, which is what makes a wing a Spitfire's. */
function wing(root: Vec, span: number, chord: number, rise: number): Vec[] {
  return Array.from({ length: 13 }, (_, index) => {
    const [out, fore] = [Math.sin((index * Math.PI) / 12), Math.cos((index * Math.PI) / 12)];
    return plus(root, vec(out * span, out * rise, fore * chord * (fore > 0 ? 0.33 : 0.67)));
  });
}

const FIN = [
  vec(0, -0.3, -12.5),
  vec(0, 2.8, -15),
  vec(0, 3.2, -16.4),
  vec(0, 2, -17.7),
  vec(0, -1.5, -17.6),
];

const FACES = [
  ...fuselage(),
  ...[-1, 1].flatMap((side) => [
    wing(vec(side, -2.8, 3.5), side * (WINGSPAN / 2 - 1), 8.6, 1.8),
    wing(vec(side * 0.3, -0.8, -14.4), side * 5.2, 4, 0),
  ]),
  FIN,
];

/** The plane, with its pilot at `at`. `rotation` is as `game.rotation`; a real one's `wingspan` is 37 feet. */
export function spitfire(at: Vec, rotation: Vec, wingspan = WINGSPAN, style?: Style): Shape {
  const turn = turning(rotation);
  const place = (point: Vec): Vec => plus(at, turn(times(point, wingspan / WINGSPAN)));
  return { kind: 'solid', runs: FACES.map((face) => face.map(place)), labelAt: at, ...style };
}
