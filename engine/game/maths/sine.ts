// An angle is an unsigned 16-bit number, with 65536 steps to the full circle.

import { type MatrixNumber, matrixNumber, negated } from './matrix-number.ts';
import { multiply8x8 } from './multiply.ts';
import { high, low } from './numbers.ts';

export const QUARTER_TURN = 16384;
export const HALF_TURN = 32768;

/** A quarter of a sine wave in 256 steps, in 65536ths. The 257th entry closes the last step. */
export const SINE_TABLE: Uint16Array = Uint16Array.from({ length: 257 }, (_, step) =>
  Math.min(65535, Math.floor(65536 * Math.sin((step * Math.PI) / 512))),
);

/** True in the half of the circle that points the other way: upside down for a roll, backwards for a pitch. */
export function isPastQuarterTurn(angle: number): boolean {
  return angle >= QUARTER_TURN && angle < HALF_TURN + QUARTER_TURN;
}

/**
 * Gives the sine, in 65536ths, of an angle in the first quarter circle. Here 65536 steps make a right angle.
 *
 * The high byte picks an entry of the table, and the low byte says how far to go along a straight line to the
 * next. Without that, the plane could face only 1,024 ways and the scenery would move in jumps.
 *
 * Neighbouring entries can differ by more than a byte holds, so the gap is halved before it is multiplied.
 *
 * @routine
 */
export function sine16Bit(angle: number): number {
  const entry = SINE_TABLE[high(angle)];
  const halfGap = (SINE_TABLE[high(angle) + 1] - entry) >> 1;
  return entry + (multiply8x8(halfGap, low(angle)) >> 7);
}

export interface SineAndCosine {
  readonly sine: MatrixNumber;
  readonly cosine: MatrixNumber;
}

/**
 * Gives the sine and cosine of any angle, as matrix numbers.
 *
 * One quarter of one wave is enough for both. Read forwards it rises and read backwards it falls, and the
 * quarter of the circle decides which is the sine and what the signs are.
 *
 * Quirk: "backwards" is done by flipping every bit, which is one step short of a true reflection. At 45° the
 * sine and the cosine differ.
 *
 * @routine
 */
export function projectAxisAngle(angle: number): SineAndCosine {
  const withinQuarter = 4 * (angle % QUARTER_TURN);
  const rising = matrixNumber(sine16Bit(withinQuarter), false);
  const falling = matrixNumber(sine16Bit(65535 - withinQuarter), false);
  switch (Math.floor(angle / QUARTER_TURN)) {
    case 0:
      return { sine: rising, cosine: falling };
    case 1:
      return { sine: falling, cosine: negated(rising) };
    case 2:
      return { sine: negated(rising), cosine: negated(falling) };
    default:
      return { sine: negated(falling), cosine: rising };
  }
}
