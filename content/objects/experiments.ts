import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { townOf } from '../../components/figures/objects/experiments/town.ts';
import { Line } from '../../engine/game/index.ts';
import { strokesAt } from '../../engine/questions/index.ts';
import { midAir } from '../../engine/replay/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

const { anchor, lines } = townOf(ACORNSVILLE);
/** Thirty degrees. */
const BANK = Math.round(65536 / 12);

/** How many of these lines are drawn exactly upright or exactly level. */
function squareToScreen({ timeline, frame }: Flown, ids: readonly number[]): number {
  return strokesAt(timeline, frame).filter(
    ({ line, stroke }) => ids.includes(line) && Math.min(stroke.width, stroke.height) === 1,
  ).length;
}

export const unrotated: Experiment = {
  id: 'unrotated-offsets',
  title: 'Rotate only the anchor',
  question:
    'An object’s anchor is rotated properly, and its corners’ offsets cheaply. Cheapest of all would be to add the offsets just as they are stored. Try that, and bank in front of the town. What will it do?',
  patches: {
    setObjPointCoords: [
      ['scaledRow(east, up, north, scale, matrix, 0)', 'east << scale'],
      ['scaledRow(east, up, north, scale, matrix, 3)', 'up << scale'],
      ['scaledRow(east, up, north, scale, matrix, 6)', 'north << scale'],
    ],
  },
  scenario: {
    seed: 1,
    steps: [
      {
        frames: 6,
        passes: 60,
        set: { ...midAir({ x: anchor.x + 480, y: 230, z: anchor.z - 2800 }), zRotation: BANK },
      },
    ],
  },
  frame: 5,
  highlights: [],
  why: () =>
    'The horizon tilts, and the town does not. It is pinned to the ground at its anchor, but keeps the same face to the pilot whatever the plane does. You have made it what later games call a billboard.',
  check: (original, edited) => ({
    'the horizon tilts': squareToScreen(edited, [Line.horizon]) === 0,
    'most of the town is square to the screen': squareToScreen(edited, lines) > lines.length / 2,
    'in the original, none of it is': squareToScreen(original, lines) === 0,
  }),
};
