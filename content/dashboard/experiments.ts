import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { AEROBATICS } from '../../components/figures/dashboard/experiments/aerobatics.ts';
import { formatCount } from '../../components/kit/format.ts';
import { dashboardPicture, WHITE } from '../../engine/render/index.ts';

const litIn = ({ game }: Flown): number => dashboardPicture(game).filter((colour) => colour === WHITE).length;

export const neverRubOut: Experiment = {
  id: 'hands-that-stay',
  title: 'Never rub out a hand',
  question:
    'Take out the line that erases a hand before it is redrawn, and fly a steep turn. What will the dials look like?',
  patches: { drawIndicatorLine: [['drawVectorLine(game, rememberedLine(game, indicator), true);\n  ', '']] },
  scenario: AEROBATICS,
  frame: 190,
  view: 'screen',
  why: (original, edited) =>
    `Like fans. Nothing else ever cleans a dial, so each keeps every reading that it has shown: ${formatCount(litIn(edited) - litIn(original), 'pixel')} too many. The gaps between the ribs show where a hand has jumped, having waited seven frames for its turn.`,
  check: (original, edited) => ({
    'old hands pile up': litIn(edited) > litIn(original) + 200,
    'the flight is the same': edited.game.plane.y === original.game.plane.y,
  }),
};
