import { divideScaled, low, scaleUp } from '../../../../engine/game/index.ts';
import { GLASS } from './lens.ts';

/** A number without the low byte of its mantissa. Given that, DivideScaled finds nothing to correct. */
function topByteOf(value: number): number {
  const { exponent, mantissa } = scaleUp(value);
  return value - (low(mantissa) * 2 ** exponent) / 65536;
}

/** The three stages of DivideScaled's answer for a point x to the right and z ahead, in columns. */
export function estimatesOf(x: number, z: number): number[] {
  return [divideScaled(topByteOf(x), topByteOf(z)), divideScaled(x, topByteOf(z)), divideScaled(x, z)].map(
    ({ quotient, exponent }) => (GLASS * quotient * 2 ** exponent) / 65536,
  );
}
