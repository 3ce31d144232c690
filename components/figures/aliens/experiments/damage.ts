// A model of the original's Multiply8x8 after a stray write. The engine only notes the damage.

import { lower, NONE, upper } from '../../../../engine/game/index.ts';

/** The table of a byte's lower digit gives the mark of a dead alien for each byte in `damaged`. */
export function damagedProduct(a: number, b: number, damaged: readonly number[]): number {
  const lowerOfA = damaged.includes(a) ? NONE : lower(a);
  // Two digits are ORed into an index of the times table, so a byte of all ones always finds 15 × 15.
  const look = (row: number, column: number): number => {
    const index = (16 * row) | column;
    return upper(index) * lower(index);
  };
  const timesB = (digit: number): number => 16 * look(upper(b), digit) + look(lower(b), digit);
  return 16 * timesB(upper(a)) + timesB(lowerOfA);
}
