import { newPlane } from '../../engine/game/index.ts';
import { BLACK, type Screen, WHITE } from '../../engine/render/index.ts';
import type { Moment } from './moment.ts';

const BLUE = 4;

/**
 * The picture as it forms. The pilot sees none of it until the palette flips, so within a frame we use a palette
 * of our own: white for the plane being drawn, and blue for the last frame's picture until that is erased.
 */
export function bothPlanes({ trace, call, state }: Moment): Screen {
  if (!call.parent) return state;
  const palette = newPlane(trace.start) === 1 ? [BLACK, WHITE, BLUE, WHITE] : [BLACK, BLUE, WHITE, WHITE];
  return { canopy: state.canopy, palette };
}
