// Each dial's reading is a fixed fraction of one of the plane's variables, in steps round the dial.

import { heightOf } from '../flight/position.ts';
import type { Game } from '../game.ts';
import { high, low, signed, whole } from '../maths/numbers.ts';

/** In 128ths: how many steps a hand moves for each unit of what it shows. */
export const Gearing = { compass: 37, altimeter: 53, verticalSpeed: 35, turn: 19 } as const;

/** The most that the two rates can read, however hard the plane is thrown about. */
const FULL_SCALE = { climbIn: 255, climbSteps: 40, turnIn: 140 } as const;

/**
 * So many 128ths of a number. The 6502 cannot multiply or divide, so the original has a fixed chain of halvings and
 * additions for each gearing. Every halving drops its remainder, and yet each chain gives exactly this.
 */
function geared(value: number, gearing: number): number {
  return (gearing * value) >> 7;
}

export function compassReading({ rotation }: Game): number {
  return geared(high(rotation.y), Gearing.compass);
}

/** A step is about 5.4 mph. Sliding backwards reads as nothing. */
export function airspeedReading({ velocityP }: Game): number {
  return Math.max(0, velocityP.z >> 7);
}

/**
 * The short hand goes round in about 10,000 feet, and the long one in 1,024. The long hand's reading is worked out
 * here too and left for the next frame, so that the two show the same height.
 */
export function readAltimeter(game: Game): number {
  const foursOfFeet = heightOf(game) >> 2;
  game.altitudeMinutes = geared(low(foursOfFeet), Gearing.altimeter);
  return geared(foursOfFeet, Gearing.altimeter) >> 4;
}

export function verticalSpeedReading({ velocity }: Game): number {
  const climb = whole(velocity.y);
  const size = geared(Math.min(Math.abs(climb) >> 3, FULL_SCALE.climbIn), Gearing.verticalSpeed);
  return signed(Math.min(size, FULL_SCALE.climbSteps), climb < 0);
}

/** The hand hangs down, so it must go anticlockwise to swing to the right. */
export function turnReading({ turn }: Game): number {
  const yaw = whole(turn.y);
  return signed(geared(Math.min(Math.abs(yaw), FULL_SCALE.turnIn), Gearing.turn), yaw > 0);
}
