import { pictureOf } from '../../components/editor/contrast.ts';
import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { TOWN_FLIGHT } from '../../components/scenarios/drawing-town.ts';

const [RED, YELLOW] = [1, 3];

function shows(colour: number, { timeline, frame }: Flown, framesLater = 0): boolean {
  return pictureOf(timeline.stateAt(frame + framesLater), 'canopy').includes(colour);
}

export const neverSwap: Experiment = {
  id: 'never-swap-palette',
  title: 'Leave the palette alone',
  question:
    'Two lines of code swap the pictures, by changing the palette. Delete both, and go on drawing and erasing as before. What will the pilot see?',
  patches: { drawCanopyView: [[/ *setLogicalColour\(game, oldPlane[\s\S]*?Colour\.white\);\n/, '']] },
  scenario: TOWN_FLIGHT,
  frame: 31,
  highlights: [],
  why: () =>
    'Colour! The town is red in this frame and yellow in the next, as the two bit planes alternate, and nothing hides the drawing or the erasing. Only the sights and the window’s edges, which are in both planes, stay white.',
  check: (original, edited) => ({
    'this frame is red': shows(RED, edited) && !shows(YELLOW, edited),
    'the next is yellow': shows(YELLOW, edited, 1) && !shows(RED, edited, 1),
    'the original has no colour': !shows(RED, original) && !shows(YELLOW, original),
  }),
};
