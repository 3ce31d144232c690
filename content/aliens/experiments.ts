import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { ALIEN } from '../../components/figures/aliens/alien-shapes.ts';
import { attackRun, FEEDER } from '../../components/figures/aliens/experiments/attack-run.ts';
import { FULL_GROWN, Stage } from '../../engine/game/index.ts';
import { strokesAt } from '../../engine/questions/index.ts';
import { ACORNSVILLE, linesOfObject } from '../../engine/world/index.ts';

const ALIEN_LINES = linesOfObject(ACORNSVILLE, FEEDER);

function showsAlien({ timeline, frame }: Flown): boolean {
  return strokesAt(timeline, frame).some(({ line }) => ALIEN_LINES.includes(line));
}

export const bulletOnly: Experiment = {
  id: 'bullet-only',
  title: 'Test only the bullet',
  question: `Test just the bullet, and not the trail behind it. Then fire a perfect shot at the biggest alien, whose hit box is ${FULL_GROWN.size.z} feet deep. Can it miss?`,
  patches: { walkTrail: [['if (hits(tailObject)) return true;', 'return hits(headObject);']] },
  scenario: attackRun(ACORNSVILLE, { stage: Stage.fullGrown, range: 4780 }, { frames: 54 }),
  frame: 54,
  highlights: ALIEN_LINES.map((line) => ({ line, ...ALIEN })),
  readings: ({ game }) => [{ name: 'Score', value: 10 * game.score }],
  why: () =>
    'It can. The bullet was short of the box in one frame and beyond it in the next, and the alien goes on with its meal. In the original, the same shot has left an empty field.',
  check: (original, edited) => ({
    'the alien survives': showsAlien(edited) && edited.game.score === 0,
    'the original kills it': !showsAlien(original) && original.game.score > 0,
  }),
};
