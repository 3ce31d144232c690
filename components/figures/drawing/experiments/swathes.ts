import type { Stroke } from '../../../../engine/game/index.ts';
import { CANOPY_BYTES, drawCanopyCorners, drawCanopyLine } from '../../../../engine/game/index.ts';
import { bareScreenOf } from '../../../kit/blank-game.ts';

function countBits(bytes: Uint8Array): number {
  let count = 0;
  for (let byte of bytes) for (; byte; byte >>= 1) count += byte & 1;
  return count;
}

/** Puts some strokes in plane 1, and in plane 2 every pixel that erasing them would clear. */
export function swathesOf(strokes: readonly Stroke[]): { canopy: Uint8Array; lit: number; cleared: number } {
  const game = bareScreenOf(strokes);
  const [one, two] = [game.canopy.subarray(0, CANOPY_BYTES / 2), game.canopy.subarray(CANOPY_BYTES / 2)];
  // Erase from a plane that is all white, and the negative of what remains is what was cleared.
  two.fill(0xff);
  for (const stroke of strokes) drawCanopyLine(game, stroke, 2, 'erase');
  two.set(two.map((byte) => ~byte));
  const [lit, cleared] = [one, two].map(countBits);
  drawCanopyCorners(game);
  return { canopy: game.canopy, lit, cleared };
}
