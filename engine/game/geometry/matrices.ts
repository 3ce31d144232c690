// The world's axes run east, up and north. The plane's run along its right wing, through its roof and through
// its nose. Four matrices carry vectors between the two.

import type { Game } from '../game.ts';
import { ALMOST_ONE, add16x16Bit0 as add, negated } from '../maths/matrix-number.ts';
import { multiply16x16Bit0 as times } from '../maths/multiply.ts';
import type { SineAndCosine } from '../maths/sine.ts';

/** Nine matrix numbers, row by row. */
export type Matrix = Uint16Array;

type Row = readonly [number, number, number];

function setRows(matrix: Matrix, top: Row, middle: Row, bottom: Row): void {
  for (let column = 0; column < 3; column++) {
    matrix[column] = top[column];
    matrix[3 + column] = middle[column];
    matrix[6 + column] = bottom[column];
  }
}

/**
 * Builds the four rotation matrices from the sines and cosines of the plane's three angles.
 *
 * Only one of them costs anything. Matrix 3, the roll, needs no arithmetic. Matrix 4 adds the pitch, and is a
 * stage on the way to matrix 1, which adds the heading. Matrix 2 undoes matrix 1, and the inverse of a rotation
 * is simply its transpose. Starting afresh from the angles in each frame means that errors never pile up.
 *
 * Quirk: they are built before the plane moves, and not again. Each picture is drawn from the plane's new
 * position, but with its previous attitude.
 *
 * Quirk: one entry of matrix 1 negates a factor, and the entry below it negates a product. In this arithmetic
 * the two are not always the same.
 *
 * @routine
 */
export function setMatrices(
  game: Game,
  pitch: SineAndCosine,
  heading: SineAndCosine,
  roll: SineAndCosine,
): void {
  setRows(
    game.matrix3,
    [roll.cosine, negated(roll.sine), 0],
    [roll.sine, roll.cosine, 0],
    [0, 0, ALMOST_ONE],
  );

  // How much of "up" and of "level and ahead" lies along the wing and along the roof.
  const wingUp = times(negated(pitch.cosine), roll.sine);
  const wingAhead = times(pitch.sine, roll.sine);
  const roofUp = times(pitch.cosine, roll.cosine);
  const roofAhead = times(negated(pitch.sine), roll.cosine);
  setRows(
    game.matrix4,
    [roll.cosine, wingUp, wingAhead],
    [roll.sine, roofUp, roofAhead],
    [0, pitch.sine, pitch.cosine],
  );

  // The heading shares "ahead" out between east and north.
  const wingEast = add(times(wingAhead, heading.sine), times(roll.cosine, heading.cosine));
  const wingNorth = add(times(wingAhead, heading.cosine), times(roll.cosine, negated(heading.sine)));
  const roofEast = add(times(roofAhead, heading.sine), times(roll.sine, heading.cosine));
  const roofNorth = add(times(roofAhead, heading.cosine), negated(times(roll.sine, heading.sine)));
  const noseEast = times(pitch.cosine, heading.sine);
  const noseNorth = times(pitch.cosine, heading.cosine);
  setRows(
    game.matrix1,
    [wingEast, wingUp, wingNorth],
    [roofEast, roofUp, roofNorth],
    [noseEast, pitch.sine, noseNorth],
  );
  setRows(
    game.matrix2,
    [wingEast, roofEast, noseEast],
    [wingUp, roofUp, pitch.sine],
    [wingNorth, roofNorth, noseNorth],
  );
}
