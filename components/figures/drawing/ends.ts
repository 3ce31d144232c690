import { clipLine } from '../../../engine/drawing/clipping.ts';
import type { Stroke } from '../../../engine/drawing/stroke.ts';
import type { Spot } from '../../views/vec.ts';

/** The game's stroke for a line whose ends are both in front of the pilot, or null if it misses the view. */
export function strokeBetween(start: Spot, end: Spot): Stroke | null {
  return clipLine({ ...start, behind: false }, { ...end, behind: false }, false);
}
