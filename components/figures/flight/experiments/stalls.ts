// Two ways to stall: one slow and one fast.

import { Lift, STALL_SLOPE } from '../../../../engine/game/index.ts';
import type { Scenario, Timeline } from '../../../../engine/replay/index.ts';
import { midAir } from '../../../../engine/replay/index.ts';
import type { Moment } from './moments.ts';

const PLACE = { x: 50917, y: 1000, z: 14500 };

export const STALLS = {
  slow: {
    seed: 1,
    steps: [
      { frames: 1, passes: 60, set: { ...midAir({ ...PLACE, trim: 'slow' }), thrust: 300 } },
      { frames: 20, keys: ['climb'] },
      { frames: 90 },
      { frames: 10, keys: ['dive'] },
      { frames: 130 },
    ],
  },
  fast: {
    seed: 1,
    steps: [
      { frames: 1, passes: 60, set: midAir(PLACE) },
      { frames: 40, keys: ['climb'] },
      { frames: 28, keys: ['dive'] },
      { frames: 22 },
    ],
  },
} as const satisfies Record<string, Scenario>;

/** The first frame of the stall, and the first in which the wing is flying again. */
export function stallIn(moments: readonly Moment[]): { from: number; to: number } {
  const from = moments.findIndex(({ stalled }) => stalled);
  return { from, to: moments.findIndex(({ stalled }, frame) => frame > from && !stalled) };
}

/** The frame before the stall. Nothing beyond the stall is played. */
export function lastFrameFlying(timeline: Timeline): number {
  for (const { frame, game } of timeline.play()) if (game.liftFactor === Lift.stalled) return frame - 1;
  return timeline.length - 1;
}

/** The game's test, that a quarter of the forward speed is coming from below, as an angle in degrees. */
export const STALL_ANGLE = (Math.atan(1 / STALL_SLOPE) * 180) / Math.PI;
