// The plane flies away from the town until the lists have settled, and is then turned round in a single frame.

import { maxIndex } from 'd3-array';
import { HALF_TURN } from '../../../../engine/game/index.ts';
import { memo } from '../../../../engine/memo.ts';
import type { Scenario, Timeline } from '../../../../engine/replay/index.ts';
import { midAir } from '../../../../engine/replay/index.ts';

const SETTLING_FRAMES = 6;
export const FRAMES_AFTER = 60;
const FACING_TOWN = { x: 5600, y: 200, z: 1248, heading: 49152 } as const;

export function aboutFace(passes: number): Scenario {
  return {
    seed: 1,
    steps: [
      {
        frames: SETTLING_FRAMES,
        passes: 40,
        set: midAir({ ...FACING_TOWN, heading: FACING_TOWN.heading - HALF_TURN }),
      },
      { frames: FRAMES_AFTER + 1, passes, set: midAir(FACING_TOWN) },
    ],
  };
}

export function frameAfterTurn(count: number): number {
  return SETTLING_FRAMES + count;
}

/** How many lines are listed in each frame from the turn on. */
export const linesListed = memo((timeline: Timeline): number[] =>
  Array.from(timeline.play(SETTLING_FRAMES), ({ game }) => game.linesToShow.length),
);

/** The frames that it takes to list as many lines as the flight ever does. */
export function framesToCatchUp(timeline: Timeline): number {
  return maxIndex(linesListed(timeline));
}
