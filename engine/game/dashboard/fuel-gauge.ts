import type { Game } from '../game.ts';
import { drawVectorLine, lineFrom } from './vector-line.ts';

/** The lowest pixel of the gauge, a column with one pixel for each unit of fuel. */
export const GAUGE_FOOT = { x: 2, row: 231 } as const;

const FRAMES_PER_GAUGE_UPDATE = 16;

/**
 * Keeps the fuel gauge honest by clearing a single pixel, once in sixteen frames.
 *
 * The gauge is as many pixels tall as `fuelLevel`. The level falls so slowly that clearing the pixel just above the
 * fuel is always enough.
 *
 * @routine
 */
export function updateFuelGauge(game: Game): void {
  if (game.mainLoopCounter % FRAMES_PER_GAUGE_UPDATE === 0) drawFuelPixel(game, game.fuelLevel, true);
}

/**
 * Lights or clears one pixel of the fuel gauge, counting from 0 at the bottom.
 *
 * The game has no routine for a single pixel, so this draws a line one pixel long.
 *
 * @routine
 */
export function drawFuelPixel(game: Game, unit: number, erase: boolean): void {
  drawVectorLine(game, lineFrom(GAUGE_FOOT.x, GAUGE_FOOT.row - unit, { width: 1, height: 1 }), erase);
}
