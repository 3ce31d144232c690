// A lamp is a little box that is either filled or hollow. It is drawn when its switch changes, and never otherwise.

import type { Game } from '../game.ts';
import { isPastQuarterTurn } from '../maths/sine.ts';
import { isThemeOn } from '../theme/slots.ts';
import { stamp } from './pixels.ts';

export interface Lamp {
  /** Where its four pixels start, and their colours when it is on and off. Most of them are its walls. */
  readonly x: number;
  readonly on: number;
  readonly off: number;
}

export const LAMPS = {
  theme: { x: 0, on: 0x0333, off: 0x0303 },
  undercarriage: { x: 128, on: 0x0333, off: 0x0303 },
  flaps: { x: 140, on: 0x3300, off: 0x0300 },
  brakes: { x: 148, on: 0x0333, off: 0x0303 },
} as const;

const LAMP_ROWS = [242, 243, 244];

export function drawLamp({ dashboard }: Game, lamp: Lamp, on: boolean): void {
  for (const row of LAMP_ROWS) stamp(dashboard, lamp.x, row, on ? lamp.on : lamp.off);
}

/**
 * Lights the brakes' lamp if they are on, and otherwise puts it out.
 *
 * @routine
 */
export function indicatorB(game: Game): void {
  drawLamp(game, LAMPS.brakes, game.brakesStatus !== 0);
}

/**
 * Lights the Theme's lamp if the aliens have been sent for, and otherwise puts it out.
 *
 * @routine
 */
export function indicatorT(game: Game): void {
  drawLamp(game, LAMPS.theme, isThemeOn(game));
}

/**
 * Shows a short bar under the artificial horizon while the plane is upside down, which the line alone cannot tell.
 *
 * The original reads these pixels back when it scores a stunt, and so uses the screen as a variable.
 *
 * Quirk: it is the only thing on the dashboard in colour 1. For the sake of the canopy, the palette makes that
 * colour white in every other frame, so the bar flashes at no cost.
 *
 * @routine
 */
export function showUpsideDownBar(game: Game): void {
  stamp(game.dashboard, 52, 201, isPastQuarterTurn(game.rotation.z) ? 0x1110 : 0x0000);
}
