import type { Note } from '../../../../engine/game/index.ts';
import { FIRST_NOISE_BITS, shiftNoise } from '../../../../engine/sound/index.ts';

/** What the shift register holds as a note on the noise channel begins, and after each shift. */
export function registerThrough({ pitch }: Note, shifts: number): number[] {
  const history = [FIRST_NOISE_BITS];
  for (let shift = 0; shift < shifts; shift++) history.push(shiftNoise(history[shift], pitch));
  return history;
}
