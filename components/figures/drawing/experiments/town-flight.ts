import type { Game, Stroke } from '../../../../engine/game/index.ts';
import { lineBufferOf, oldPlane } from '../../../../engine/game/index.ts';

export const LAST_FRAME = 60;
/** The plane is rolling quickly here, so each picture is plainly different from the last. */
export const ROLLING_FRAME = 28;

/** Between frames, the strokes of the picture on show. */
export function strokesOnShow(game: Game): readonly Stroke[] {
  return lineBufferOf(game, oldPlane(game));
}
