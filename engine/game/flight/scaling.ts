import { multiply8x16 } from '../maths/multiply.ts';
import { high, whole, wrap16 } from '../maths/numbers.ts';

/** In 256ths. It falls by 1 in every 256 feet. */
const DENSITY_AT_GROUND = 255;

/**
 * Thins a force to suit the air at a height, given in feet.
 *
 * Real air thins exponentially. Here its density is just the height's high byte with the bits inverted: a
 * straight line that drops one step in every 256 feet, and reaches a half near the top of the sky. It weakens
 * the wings and the engine alike.
 *
 * @routine
 */
export function scaleByAltitude(value: number, height: number): number {
  return whole(multiply8x16(value, DENSITY_AT_GROUND - high(height)));
}

/**
 * Gives a 16-bit quantity a kick, of 256 times `amount` halved `shift` times.
 *
 * One routine serves for the blast of an explosion, the wing that drops in a stall, and the bumps in the grass.
 *
 * Quirk: the size of a negative amount is taken by inverting its bits, which makes it 1 too small.
 *
 * @routine
 */
export function addScaled(target: number, amount: number, shift: number, subtract: boolean): number {
  const size = (256 * (amount < 0 ? ~amount : amount)) >> shift;
  return wrap16(subtract ? target - size : target + size);
}
