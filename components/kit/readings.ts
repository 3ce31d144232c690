// Small readings of a game that many figures want.

import type { State } from '../../engine/game/index.ts';
import { type Vec, vec } from './vec.ts';

/** The main loop waits until a frame has taken this long. */
export const SHORTEST_FRAME_MS = 90;

/** The scale of the airspeed dial, in 256ths of a foot a frame. */
export const DIAL_UNITS_PER_MPH = 23.68;

/** About how many milliseconds this frame took on an emulated BBC Micro. Each listed line slows it down. */
export function frameTime(game: State): number {
  return Math.max(SHORTEST_FRAME_MS, 79 + 2.1 * game.linesToShow.length);
}

/** Where the plane is, in feet, and its angles. Past the edge of the map its position does not wrap round. */
export function planeOf({ plane, rotation }: State): { at: Vec; rotation: Vec } {
  return { at: vec(plane.x >> 8, plane.y >> 8, plane.z >> 8), rotation: { ...rotation } };
}

/** A speed in 256ths of a foot a frame, such as `velocityP.z`, as the airspeed dial shows it. */
export function milesPerHour(speed: number): number {
  return Math.round(speed / DIAL_UNITS_PER_MPH);
}
