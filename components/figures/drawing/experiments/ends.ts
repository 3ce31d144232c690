import type { Stroke } from '../../../../engine/game/index.ts';
import { clipLine } from '../../../../engine/game/index.ts';
import type { Spot } from '../../../kit/vec.ts';

/** The game's stroke for a line whose ends are both in front of the pilot, or null if it misses the view. */
export function strokeBetween(start: Spot, end: Spot): Stroke | null {
  return clipLine({ ...start, behind: false }, { ...end, behind: false }, false);
}
