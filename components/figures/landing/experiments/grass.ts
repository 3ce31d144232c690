import { range } from 'd3-array';
import { applyBumpyRide, START } from '../../../../engine/game/index.ts';
import { milesPerHour } from '../../../kit/readings.ts';
import { clearanceOf, gameWith, step } from './rig.ts';

export const RIDE_FRAMES = 60;

const ON_GRASS = { xPlane: 256 * (START.x - 2000) };
/** As a value for `zVelocity`. */
const FOOT_A_FRAME = 65536;
/** The shift at which a kick is neither halved nor doubled. */
const UNSCALED = 8;

export interface Ride {
  /** The wheels' clearance in each frame, in feet. */
  readonly heights: number[];
  readonly wrecked: boolean;
}

/** The speed on the dial of a plane that `tow` pulls at so many whole feet a frame. */
export function towingMph(speed: number): number {
  return milesPerHour(256 * (speed + 0.5));
}

/** Tows the plane over grass, at a steady speed whose whole part is so many feet a frame. */
export function tow(speed: number, seed = 1): Ride {
  const game = gameWith(ON_GRASS, seed);
  const heights = [0];
  while (heights.length <= RIDE_FRAMES) {
    game.velocity.z = (speed + 0.5) * FOOT_A_FRAME;
    if (step(game)) return { heights: [...heights, 0], wrecked: true };
    heights.push(Math.max(0, clearanceOf(game)));
  }
  return { heights, wrecked: false };
}

/** The sizes of kick that the game comes up with at a speed in feet a frame, smallest first. */
export function kicksAt(speed: number): number[] {
  const game = gameWith({ zVelocityP: 256 * speed });
  const kicks = range(256).map(() => applyBumpyRide(game, 0, UNSCALED, false));
  return [...new Set(kicks)].sort((a, b) => a - b);
}
