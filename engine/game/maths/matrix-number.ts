// Sines, cosines and the entries of matrices all lie between −1 and 1, and share one 16-bit format:
//
//   ┌─────────────────────────────┬──────┐      32768 is +0.5     65534 is +0.99997
//   │ size, in 65536ths (15 bits) │ sign │      32769 is −0.5         1 is −0
//   └─────────────────────────────┴──────┘
//
// With the sign in the least important bit, such a number can go into an unsigned multiplier just as it is.
// The price is that the sign counts as size: a negative number acts 1/65536 larger than its positive twin.

import { isOdd } from './numbers.ts';

export type MatrixNumber = number;

/** The nearest that a matrix number comes to 1. */
export const ALMOST_ONE: MatrixNumber = 65534;

export function isNegative(number: MatrixNumber): boolean {
  return isOdd(number);
}

export function negated(number: MatrixNumber): MatrixNumber {
  return number ^ 1;
}

/** Makes a matrix number. The sign takes the place of the size's last bit. */
export function matrixNumber(size: number, negative: boolean): MatrixNumber {
  return (size & ~1) + (negative ? 1 : 0);
}

/**
 * Adds two matrix numbers.
 *
 * With the sign kept apart from the size, adding is a choice: sizes are summed if the signs agree, and
 * subtracted if not. A sum that ought to be exactly 1 would wrap round to 0, so it is held just short.
 *
 * Quirk: the sign bits are added along with the sizes, so −0 plus −0 makes −2/65536. Even in level flight,
 * matrix 1 has a 3 in it where a zero belongs.
 *
 * @routine
 */
export function add16x16Bit0(a: MatrixNumber, b: MatrixNumber): MatrixNumber {
  if (isNegative(a) === isNegative(b)) return matrixNumber(Math.min(a + b, 65535), isNegative(a));
  return matrixNumber(Math.abs(a - b), isNegative(Math.max(a, b)));
}
