import { sum } from 'd3-array';
import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { formatNumber } from '../../components/kit/format.ts';
import { UNDER_THE_BRIDGE } from '../../components/scenarios/machine-bridge.ts';
import { BLACK, viewPicture } from '../../engine/render/index.ts';

function pixelsLit({ game }: Flown): number {
  return sum(viewPicture(game), (colour) => Number(colour !== BLACK));
}

export const neverErase: Experiment = {
  id: 'never-erase',
  title: 'Never erase a line',
  question:
    'Erasing the last picture takes over a third of the time that goes on drawing. Save it, by leaving that step out, and fly towards the bridge. What will the pilot see?',
  patches: { eraseCanopyLines: [[/for \(let newest[\s\S]*?'erase'\);\s*/, '']] },
  scenario: UNDER_THE_BRIDGE,
  frame: 96,
  highlights: [],
  why: (original, edited) =>
    `A long exposure of the flight, with ${formatNumber(pixelsLit(edited))} pixels lit in place of ${formatNumber(pixelsLit(original))}. The screen is only memory, and nothing clears it between frames. A bit that has been set stays set until the program goes back for it.`,
  check: (original, edited) => ({ 'old pictures pile up': pixelsLit(edited) > 4 * pixelsLit(original) }),
};
