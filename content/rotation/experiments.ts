import { pictureOf, pixelsOnlyIn } from '../../components/editor/contrast.ts';
import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { OPENING_FLIGHT } from '../../components/scenarios/home-town.ts';

function pixelsMoved(from: Flown, to: Flown): number {
  return pixelsOnlyIn(pictureOf(from.game, 'canopy'), pictureOf(to.game, 'canopy')).length;
}

export const wrongMatrix: Experiment = {
  id: 'wrong-matrix',
  title: 'Use the wrong matrix',
  question:
    'Here is a bug that every 3D programmer writes once. Matrix 2 has the same nine numbers as matrix 1, transposed. Use it for the corners of every shape, while the plane banks towards the town. What will the town look like?',
  patches: { placeFrom: [['game.matrix1', 'game.matrix2']] },
  scenario: OPENING_FLIGHT,
  frame: 80,
  highlights: [],
  why: () =>
    'A jumble. The transpose of a rotation is its inverse, so every corner is rotated by just the right amount the wrong way. The plane flies on as before, since only the picture was changed.',
  check: (original, edited) => ({
    'the picture is wrecked': pixelsMoved(original, edited) > 500,
    'the plane flies as before': JSON.stringify(edited.game.plane) === JSON.stringify(original.game.plane),
  }),
};
