// Small readings of a game that many figures want.

import type { State } from '../engine/state.ts';
import { type Vec, vec } from './views/vec.ts';

/** About how many milliseconds this frame took on a BBC Micro. Each listed line slows it down. */
export function frameTime(game: State): number {
  return Math.max(90, 79 + 2.1 * game.linesToShow.length);
}

/** Where the plane is, in feet, and its angles. Past the edge of the map its position does not wrap round. */
export function planeOf({ plane, rotation }: State): { at: Vec; rotation: Vec } {
  return { at: vec(plane.x >> 8, plane.y >> 8, plane.z >> 8), rotation: { ...rotation } };
}

/** A speed in 256ths of a foot a frame, such as `velocityP.z`, as the airspeed dial shows it. */
export function milesPerHour(speed: number): number {
  return Math.round(speed / 23.68);
}
