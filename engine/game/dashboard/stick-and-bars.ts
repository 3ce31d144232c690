// The three indicators that show the pilot's controls, which a keyboard gives no feel of.

import { Pair } from '../flight/key-logger.ts';
import type { Game } from '../game.ts';
import { signed } from '../maths/numbers.ts';
import { Indicator } from './indicators.ts';
import { stamp } from './pixels.ts';
import { drawOrthoLine } from './vector-line.ts';

/** Where the cross is with the stick centred. */
export const STICK_CENTRE = { x: 80, row: 199 } as const;

/** Where the foot of each bar is at a place of 0, and how tall the bar is. */
export const BARS = {
  rudder: { x: 80, row: 252, height: 11 },
  throttle: { x: 125, row: 172, height: 7 },
} as const;

/** The rows of the dots above and below the middle of the stick's scale. */
const SCALE_DOTS = [175, 183, 191, 207, 215, 223];

/** Moves the cross to where the stick is. Pulling back moves it down. */
export function moveStickCross(game: Game): void {
  drawJoystickCross(game, true);
  repairStickScale(game);
  game.xJoyCoord = scaleSigned(game.controlPosition[Pair.aileron], true);
  game.yJoyCoord = 0 - scaleSigned(game.controlPosition[Pair.elevator], false);
  drawJoystickCross(game, false);
}

/** Redraws the dotted scale, across which the cross has just been rubbed out. */
function repairStickScale({ dashboard }: Game): void {
  stamp(dashboard, 72, STICK_CENTRE.row, 0x0030);
  stamp(dashboard, 76, STICK_CENTRE.row, 0x0300);
  stamp(dashboard, 80, STICK_CENTRE.row, 0x3003);
  stamp(dashboard, 84, STICK_CENTRE.row, 0x0030);
  for (const row of SCALE_DOTS) stamp(dashboard, STICK_CENTRE.x, row, 0x3000);
}

/**
 * Lights or clears the cross that shows where the stick is.
 *
 * It is three pixels wide and five tall, which looks about square.
 *
 * @routine
 */
export function drawJoystickCross(game: Game, erase: boolean): void {
  const x = STICK_CENTRE.x + game.xJoyCoord;
  const row = STICK_CENTRE.row - game.yJoyCoord;
  drawOrthoLine(game, x - 1, row, 3, false, erase);
  drawOrthoLine(game, x, row + 2, 5, true, erase);
}

/**
 * Converts a control's position into pixels: a quarter as many, or on the coarse scale a sixteenth.
 *
 * The rudder and the ailerons centre themselves from 3 or less. So the coarse scale shows 4 or more as at least one
 * pixel, and a control that will stay off centre is always seen to be.
 *
 * @routine
 */
export function scaleSigned(value: number, coarse: boolean): number {
  const size = Math.abs(value);
  if (!coarse) return signed((size + 2) >> 2, value < 0);
  return size < 4 ? 0 : signed(Math.max(1, (size + 8) >> 4), value < 0);
}

/** Three eighths of a sixteenth of the throttle, by a halving and an addition: from 0 to 30 pixels. */
export function throttlePlace(thrust: number): number {
  const sixteenth = thrust >> 4;
  return (sixteenth + ((sixteenth + 1) >> 1)) >> 2;
}

/**
 * Slides the rudder's bar or the throttle's to a new position, given in pixels to the right.
 *
 * It rubs the bar out where it was, remembers the new position, and draws it there.
 *
 * @routine
 */
export function drawIndicatorBar(game: Game, indicator: number, place: number): void {
  const isRudder = indicator === Indicator.rudder;
  const { x, row, height } = isRudder ? BARS.rudder : BARS.throttle;
  drawOrthoLine(game, x + (isRudder ? game.rudderBar : game.thrustBar), row, height, true, true);
  if (isRudder) game.rudderBar = place;
  else game.thrustBar = place;
  drawOrthoLine(game, x + place, row, height, true, false);
}
