import type { Game } from '../game.ts';
import { isNegative, type MatrixNumber } from '../maths/matrix-number.ts';
import { signed } from '../maths/numbers.ts';
import { drawIndicatorLine } from './indicator-lines.ts';
import { Indicator } from './indicators.ts';

/** Where the little aeroplane is. */
export const HORIZON_CENTRE = { x: 53, row: 188 } as const;

/** Joins the two ends of the artificial horizon. */
export function moveHorizon(game: Game): void {
  const x0 = artificialHorizon(game, 'x', 0);
  const y0 = artificialHorizon(game, 'y', 0);
  const x1 = artificialHorizon(game, 'x', 1);
  const y1 = artificialHorizon(game, 'y', 1);
  drawIndicatorLine(game, Indicator.horizon, {
    x: HORIZON_CENTRE.x + x0,
    row: HORIZON_CENTRE.row - y0,
    width: Math.abs(x1 - x0) + 1,
    height: Math.abs(y1 - y0) + 1,
    left: x1 < x0,
    down: y1 < y0,
  });
}

/**
 * Works out one coordinate of one end of the line on the artificial horizon, in pixels right or up from its centre.
 *
 * The sines and cosines have been paid for already, in `matrix4`. Its first column is the way that the horizon
 * slopes, and its last is how far the pitch has moved it. An end is the one plus or minus the other, made smaller.
 *
 * Quirk: the matrix was made before the step of flight. The dial agrees with the view, and is a step behind the plane.
 *
 * @routine
 */
export function artificialHorizon(game: Game, axis: 'x' | 'y', end: number): number {
  const { matrix4 } = game;
  const side = end === 0 ? 1 : -1;
  // A pixel is twice as wide as it is tall, so x is halved once more.
  const eighths =
    axis === 'x'
      ? side * shrunk(matrix4[0], 11) - shrunk(matrix4[2], 11)
      : side * shrunk(matrix4[3], 10) + shrunk(matrix4[5], 10);
  return (eighths + 4) >> 3;
}

/** A matrix number as a small signed one, with its size halved a number of times. */
function shrunk(entry: MatrixNumber, halvings: number): number {
  return signed(entry >> halvings, isNegative(entry));
}
