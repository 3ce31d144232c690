import { high, SINE_TABLE, sine16Bit } from '../../../../engine/game/index.ts';
import { ONE } from './attitude.ts';

/** Sine16Bit has this many steps to a right angle, which is four to each step of the plane's angles. */
export const RIGHT_ANGLE = 65536;

/** Three answers for the sine of an angle, in 65536ths. */
export function sinesOf(angle: number): { exact: number; table: number; game: number } {
  return {
    exact: ONE * Math.sin((angle / RIGHT_ANGLE) * (Math.PI / 2)),
    table: SINE_TABLE[high(angle)],
    game: sine16Bit(angle),
  };
}
