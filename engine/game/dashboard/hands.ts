// A hand has no angle. Its tip walks clockwise round a diamond, a row at each step, and the diamond's points are
// cut off to leave an octagon:
//
//        ___0___
//       /       \      a quarter of a turn is `quarter` steps
//      |    +    |     the tip stays within `xMax` and `yMax` of the pivot
//       \_______/

import type { Game } from '../game.ts';
import { clamp, low } from '../maths/numbers.ts';
import { drawIndicatorLine } from './indicator-lines.ts';
import { type LineShape, lineFrom } from './vector-line.ts';

export interface Dial {
  /** The pivot. */
  readonly x: number;
  readonly row: number;
  /** The step at which a reading of 0 points, and the hand's two stops. */
  readonly base: number;
  readonly least: number;
  readonly greatest: number;
  /** The diamond's height above the pivot, in rows, and where its points are cut off. */
  readonly quarter: number;
  readonly xMax: number;
  readonly yMax: number;
}

/** The dials of indicators 0 to 6: compass, airspeed, the altimeter's two hands, vertical speed, turn and slip. */
export const DIALS: readonly Dial[] = [
  { x: 54, row: 231, base: 0, least: 0, greatest: 255, quarter: 18, xMax: 7, yMax: 12 },
  { x: 21, row: 182, base: 48, least: 57, greatest: 122, quarter: 22, xMax: 9, yMax: 10 },
  { x: 22, row: 227, base: 0, least: 0, greatest: 255, quarter: 16, xMax: 5, yMax: 10 },
  { x: 22, row: 227, base: 0, least: 0, greatest: 255, quarter: 26, xMax: 10, yMax: 14 },
  { x: 106, row: 183, base: 67, least: 30, greatest: 104, quarter: 22, xMax: 8, yMax: 12 },
  { x: 106, row: 229, base: 53, least: 33, greatest: 72, quarter: 26, xMax: 9, yMax: 14 },
  { x: 106, row: 229, base: 106, least: 91, greatest: 120, quarter: 26, xMax: 9, yMax: 14 },
];

/**
 * Points one of the seven hands at a reading.
 *
 * The reading is a number of steps round the dial. It is counted from the dial's own zero, and held between its
 * stops.
 *
 * Quirk: the sum wraps at 256 before it meets the stops. A `slipRate` of −107 or less throws the slip hand to the
 * wrong side, and at 39,572 feet the altimeter's short hand jumps nine steps.
 *
 * @routine
 */
export function drawIndicatorHand(game: Game, indicator: number, reading: number): void {
  const { x, row, base, least, greatest } = DIALS[indicator];
  const step = clamp(low(reading + base), least, greatest);
  drawIndicatorLine(game, indicator, lineFrom(x, row, getHandVector(indicator, step)));
}

/**
 * Converts a step round a dial into the line from the pivot to the hand's tip, with no sine or cosine.
 *
 * Within a quarter of the dial, each step takes the tip one row nearer to the pivot's and half a pixel further out,
 * since a pixel is twice as wide as it is tall. That traces a diamond. Limiting the width and the height cuts off
 * its points, and an octagon this small passes for a circle.
 *
 * Quirk: straight up and straight down each get two steps, so a full circle is two steps more than four quarters.
 *
 * @routine
 */
export function getHandVector(indicator: number, step: number): LineShape {
  const { quarter, xMax, yMax } = DIALS[indicator];
  const halfTurn = 2 * quarter + 1;
  const left = step % (2 * halfTurn) >= halfTurn;
  const intoHalf = step % halfTurn;
  const pastLevel = intoHalf > quarter;
  const fromUpright = pastLevel ? 2 * quarter - intoHalf : intoHalf;
  return {
    width: Math.min((fromUpright + 1) >> 1, xMax) + 1,
    height: Math.min(quarter - fromUpright, yMax) + 1,
    left,
    down: left !== pastLevel,
  };
}
