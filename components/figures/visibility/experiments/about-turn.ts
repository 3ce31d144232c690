// The worst that can happen to the queue: a plane that is flying away from the town is spun round to face it.

import type { LineStroke } from '../../../../engine/questions/index.ts';
import { isListed } from '../../../../engine/questions/index.ts';
import type { Scenario, Timeline } from '../../../../engine/replay/index.ts';
import { midAir } from '../../../../engine/replay/index.ts';
import { survey } from '../../../kit/survey.ts';
import { toAngle } from '../../../kit/vec.ts';

/** The first frame in which the plane faces the town. */
export const SPUN_AT = 10;
export const FRAMES_AFTER = 70;

export function aboutTurn(passes: number): Scenario {
  const place = { x: 5200, y: 260, z: 1248 };
  return {
    seed: 1,
    steps: [
      { frames: SPUN_AT, passes: 60, set: midAir({ ...place, heading: toAngle(90) }) },
      { frames: FRAMES_AFTER, passes, set: midAir({ ...place, heading: toAngle(270) }) },
    ],
  };
}

/** The lines in the queue that would pass if they were looked at now, and what they would draw. */
export function overdueAt(
  timeline: Timeline,
  frame: number,
): { lines: number[]; strokes: readonly LineStroke[] } {
  const game = timeline.stateAt(frame);
  const { verdicts, strokes } = survey(game, game.linesToHide);
  return { lines: game.linesToHide.filter((line) => isListed(verdicts[line])), strokes };
}
