import { extent } from 'd3-array';
import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { townOf } from '../../components/figures/objects/experiments/town.ts';
import { pixelsOf } from '../../components/kit/blank-game.ts';
import { formatNumber } from '../../components/kit/format.ts';
import { planeOf } from '../../components/kit/readings.ts';
import { OBJECT_COUNT } from '../../engine/game/index.ts';
import { strokesAt } from '../../engine/questions/index.ts';
import { midAir } from '../../engine/replay/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

const { anchor, lines } = townOf(ACORNSVILLE);
const START = { x: anchor.x + 540, y: 230, z: anchor.z - 6000 };
const FRAMES = 170;

/** How many columns of the screen the town spans. */
function widthOfTown({ timeline }: Flown, frame: number): number {
  const strokes = strokesAt(timeline, frame).filter(({ line }) => lines.includes(line));
  const [left = 0, right = 0] = extent(
    strokes.flatMap(({ stroke }) => pixelsOf(stroke)),
    ({ x }) => x,
  );
  return right - left;
}

const growthOfTown = (flown: Flown): number => widthOfTown(flown, flown.frame) / widthOfTown(flown, 5);
const feetFlown = ({ game }: Flown): number => planeOf(game).at.z - START.z;

export const neverForget: Experiment = {
  id: 'never-forget-objects',
  title: 'Never forget an object',
  question:
    'Part 2 of the main loop does next to nothing: it forgets what the last frame knew about each object. Let it remember, and fly straight at the town. When will you get there?',
  patches: { forgetObjects: [['  game.objectStatus.fill(0);\n', '']] },
  scenario: {
    seed: 1,
    steps: [
      // The objects are forgotten this once, or they would stay as they were seen from the runway.
      { frames: 5, passes: 60, set: { ...midAir(START), objectStatus: Array(OBJECT_COUNT).fill(0) } },
      { frames: FRAMES - 5 },
    ],
  },
  frame: FRAMES - 1,
  highlights: [],
  why: (_, edited) =>
    `Never. Both planes have flown ${formatNumber(feetFlown(edited))} feet, but the town’s position is cached as so many feet from the pilot, and nothing now says that it is out of date. So the town keeps its distance, like a rainbow.`,
  check: (original, edited) => ({
    'both planes fly as far': feetFlown(edited) === feetFlown(original),
    'the original’s town comes closer': growthOfTown(original) > 2,
    'the edited one keeps its distance': Math.abs(growthOfTown(edited) - 1) < 0.05,
  }),
};
