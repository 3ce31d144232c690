// The 6502 cannot divide either, so perspective runs on a small floating-point system:
//
//   ScaleUp ──► DivideScaled ──► ScaleDown
//   split off a power of two     multiply by a reciprocal     back to whole pixels

import { high, low, lower, upper } from './numbers.ts';

/** The reciprocals of 256 numbers from 1 to 2, in 65536ths. Each is stored 256 short, so that the first fits. */
export const RECIPROCAL_TABLE: Uint16Array = Uint16Array.from(
  { length: 256 },
  (_, step) => 8 * Math.round(2 ** 21 / (256 + step)) - 256,
);

/** Stands for 2^exponent × (1 + mantissa / 65536). */
export interface Scaled {
  readonly exponent: number;
  readonly mantissa: number;
}

/** Stands for 2^exponent × quotient / 65536. */
export interface Ratio {
  readonly quotient: number;
  readonly exponent: number;
}

/**
 * Splits a number from 1 to 65535 into a power of two and a mantissa, losing nothing.
 *
 * Once every number lies between 1 and 2, a single table of reciprocals is equally accurate at every distance.
 * The leading 1 is always there and so is not stored, just as in the floating point of a modern processor.
 *
 * @routine
 */
export function scaleUp(value: number): Scaled {
  const exponent = 31 - Math.clz32(value);
  return { exponent, mantissa: (value << (16 - exponent)) - 65536 };
}

/**
 * Divides one unsigned number by another, to about one part in a thousand.
 *
 * It looks up the reciprocal of the divisor's top byte and multiplies by the numerator's top byte. Two cheap
 * corrections then allow for the low byte of each. The last makes a table of 256 entries almost as good as one
 * of 1,024, and the whole error is about a tenth of a pixel at the edge of the view.
 *
 * Quirk: three carries in the first product are counted twice. That moves about one visible point in 2,500 by
 * a pixel.
 *
 * @routine
 */
export function divideScaled(numerator: number, divisor: number): Ratio {
  if (numerator === 0) return { quotient: 0, exponent: 0 };
  const top = scaleUp(numerator);
  const bottom = scaleUp(divisor);
  const reciprocal = RECIPROCAL_TABLE[high(bottom.mantissa)];

  const first = firstEstimate(high(top.mantissa), reciprocal);
  const second = first + shareOfLowByte(low(top.mantissa), reciprocal);
  const quotient = second - excessFromLowByte(low(bottom.mantissa), reciprocal, second);
  return { quotient, exponent: top.exponent - bottom.exponent + 1 };
}

/**
 * Half of the reciprocal times (1 + topByte / 256). The smallest part of the product uses leading digits only.
 *
 * @step
 */
function firstEstimate(topByte: number, reciprocal: number): number {
  const timesOne = reciprocal + 256;
  const timesTopByte = topByte * (high(reciprocal) + 1) + upper(topByte) * upper(low(reciprocal));
  return (timesOne + timesTopByte + strayCarries(topByte, reciprocal)) >> 1;
}

/** Three carries that go, rightly, into the product's high byte, and then into its low byte as well. */
function strayCarries(topByte: number, reciprocal: number): number {
  const other = high(reciprocal);
  const cross = upper(other) * lower(topByte) + lower(other) * upper(topByte);
  const smallest = lower(other) * lower(topByte) + upper(topByte) * upper(low(reciprocal));
  const lowSum = 16 * lower(cross) + low(smallest) + high(cross);
  const lastSum = low(lowSum) + topByte + high(lowSum);
  return high(cross) + high(lowSum) + high(lastSum);
}

/**
 * What the numerator's low byte adds to the quotient, going mostly by its first digit.
 *
 * @step
 */
function shareOfLowByte(lowByte: number, reciprocal: number): number {
  return (16 * upper(lowByte) * high(reciprocal) + lowByte) >> 9;
}

/**
 * How much too large the quotient is because the table ignored the divisor's low byte.
 *
 * @step
 */
function excessFromLowByte(lowByte: number, reciprocal: number, estimate: number): number {
  const half = (high(reciprocal) + 1) >> 1;
  const quartersOfStep = lowByte >> 6;
  const slope = (quartersOfStep >> 1) * half + (quartersOfStep & 1) * (half >> 1);
  return (high(estimate) * slope) >> 8;
}

/** Fourteen bits, which leaves the clipper room to subtract one end of a line from the other. */
export const LONGEST_OFFSET = 16383;

/**
 * Converts the two ratios of a projection into whole pixels from the centre of the view.
 *
 * A point almost beside the pilot would land millions of pixels away. Capping x and y one at a time would
 * swing the line that leads to it, so both are halved together until they fit. The point slides in towards
 * the centre, and keeps its bearing.
 *
 * @routine
 */
export function scaleDown(x: Ratio, y: Ratio): { readonly x: number; readonly y: number } {
  const halvings = Math.max(0, halvingsToFit(x), halvingsToFit(y));
  return { x: toPixels(x, halvings), y: toPixels(y, halvings) };
}

function halvingsToFit({ quotient, exponent }: Ratio): number {
  return exponent - (quotient >= 32768 ? 6 : 7);
}

/** 256 times the ratio, to the nearest pixel. */
function toPixels({ quotient, exponent }: Ratio, halvings: number): number {
  const halfPixels = quotient >> (7 - exponent + halvings);
  return Math.min(LONGEST_OFFSET, (halfPixels + 1) >> 1);
}
