// Two planes are put at one spot, facing the town. One has been facing it for a while, and the other has not.

import { HALF_TURN } from '../../../../engine/game/index.ts';
import type { Scenario } from '../../../../engine/replay/index.ts';
import { midAir } from '../../../../engine/replay/index.ts';

export const SETTLING_FRAMES = 6;
export const FRAMES_AFTER = 12;
const FACING_TOWN = { x: 4300, y: 170, z: 1300, heading: 49152 } as const;

function arrival(headingBefore: number): Scenario {
  return {
    seed: 1,
    steps: [
      { frames: SETTLING_FRAMES, passes: 60, set: midAir({ ...FACING_TOWN, heading: headingBefore }) },
      { frames: FRAMES_AFTER + 1, passes: 1, set: midAir(FACING_TOWN) },
    ],
  };
}

export const FOREWARNED = arrival(FACING_TOWN.heading);
export const SPUN_ROUND = arrival(FACING_TOWN.heading - HALF_TURN);
