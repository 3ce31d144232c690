// The flight model has no clock, but its constants make sense if a frame is a sixteenth of a second:
//
//   length   feet                        force    4096 is 1 g
//   speed    256ths of a foot a frame    angle    65536 to the circle
//
// Triples run x, y, z. For turning that is pitch, yaw and roll, and for controls elevator, rudder and ailerons.

import type { Game } from '../game.ts';
import { low, unsigned16, whole } from '../maths/numbers.ts';
import { mapAxes, type Vector } from '../maths/vector.ts';
import type { State } from '../state.ts';

function toMapFeet(coordinate: number): number {
  return unsigned16(whole(coordinate));
}

/** The plane's position in feet, as 16 bits. Whatever is tested against it repeats every 65,536 feet. */
export function mapPosition(game: State): Vector {
  return mapAxes(game.plane, toMapFeet);
}

/** The height of the pilot's eye, in feet. */
export function heightOf(game: State): number {
  return toMapFeet(game.plane.y);
}

/** Replaces the middle two bytes of `plane.y`. The fraction and the top byte survive. */
export function setHeight(game: Game, feet: number): void {
  const topByte = game.plane.y & 0xff000000;
  const fraction = low(game.plane.y);
  game.plane.y = topByte + 256 * unsigned16(feet) + fraction;
}
