// The 6502 cannot multiply. The game has six ways of doing it, each just accurate enough for one job.

import { isNegative, type MatrixNumber, matrixNumber } from './matrix-number.ts';
import { high, low, signed, whole, wrap16 } from './numbers.ts';

/** Half a unit, added to a product so that dropping its fraction byte rounds to the nearest. */
export const ROUND_TO_NEAREST = 128;

/**
 * Multiplies two bytes, exactly.
 *
 * The original does long multiplication in base 16. It cuts each byte into two digits and looks up the four
 * products in a 16 × 16 times table, so it needs no loop at all. Nearly every other product in the game is
 * built from this one, which makes it the busiest routine of the geometry.
 *
 * Since the answer is exact, the engine can leave the tables out.
 *
 * @routine
 */
export function multiply8x8(a: number, b: number): number {
  return a * b;
}

/**
 * Multiplies two unsigned 16-bit numbers, and gives the top 24 bits: a whole part and one byte of fraction.
 *
 * Two bytes times two bytes should take four products. The smallest, low byte by low byte, is worth less than
 * one unit of the whole part, so it is left out and a quarter of the time is saved.
 *
 * Quirk: about one answer in four is 1 lower than proper rounding would make it.
 *
 * @routine
 */
export function multiply16x16(a: number, b: number, bias: number): number {
  const major = multiply8x8(high(a), high(b));
  const cross = multiply8x8(high(a), low(b)) + multiply8x8(low(a), high(b));
  return 256 * major + cross + bias;
}

export interface MixedProduct {
  readonly product: number;
  /** The byte after the point. It belongs to the product's size, and is never negated. */
  readonly fraction: number;
  readonly negative: boolean;
}

/**
 * Multiplies a signed coordinate by an entry of a rotation matrix. Rotating a point takes up to nine of these.
 *
 * The two keep their signs in different ways, hence the "mix". It multiplies the sizes and puts the sign on
 * afterwards, so that left and right are rounded alike.
 *
 * Quirk: in level flight the matrices' "one" is 65530, and 200 times that comes out as 199.
 *
 * @routine
 */
export function multiply16x16Mix(value: number, factor: MatrixNumber, bias: number): MixedProduct {
  const size = multiply16x16(Math.abs(value), factor, bias);
  const negative = value < 0 !== isNegative(factor);
  return { product: wrap16(signed(whole(size), negative)), fraction: low(size), negative };
}

/**
 * Multiplies two matrix numbers to give a third. SetMatrices builds its entries from these.
 *
 * Quirk: a sign bit counts towards its number's size, so negating a factor does not always give the same
 * answer as negating the product.
 *
 * @routine
 */
export function multiply16x16Bit0(a: MatrixNumber, b: MatrixNumber): MatrixNumber {
  const size = whole(multiply16x16(a, b, ROUND_TO_NEAREST));
  return matrixNumber(size, isNegative(a) !== isNegative(b));
}

/**
 * Multiplies a digit, 0 to 15, by a matrix number. The answer is in 256ths, or in 512ths if `doubled`.
 *
 * This is why shapes are stored as single digits. It needs three looks at the times table where
 * Multiply16x16Mix needs twelve, and it ignores the last of the factor's four digits. That digit would show
 * in the very largest shapes, which ask for the doubled form and pay for a fourth look.
 *
 * @routine
 */
export function multiply4x16(digit: number, factor: MatrixNumber, doubled: boolean): number {
  const size = doubled ? (digit * factor) >> 7 : (digit * (factor >> 4)) >> 4;
  return signed(size, isNegative(factor));
}

/**
 * Multiplies a signed 16-bit number by a byte, exactly, giving 24 bits.
 *
 * The flight model uses it wherever one side of a product is a constant, a control or the density of the air.
 *
 * @routine
 */
export function multiply8x16(value: number, factor: number): number {
  const size = Math.abs(value);
  return signed(256 * multiply8x8(high(size), factor) + multiply8x8(low(size), factor), value < 0);
}
