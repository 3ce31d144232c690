// What stays on the screen is drawn in both planes, so that it is white whichever is on show.

import type { Game } from '../game.ts';
import { STRAIGHT_AHEAD } from '../geometry/projection.ts';
import type { Keys } from '../keys.ts';
import { clearPixel, lightPixel, placeOf, VIEW } from './screen.ts';
import { wipeRows } from './wiping.ts';

/** The bits of `gunSights`. */
export const Sights = { on: 128, keyWasDown: 64 } as const;

const POST_TOP = 111;
const BAR = { left: 45, right: 115, y: STRAIGHT_AHEAD.y - 1 } as const;
const SIGHTS_BAND_BOTTOM = 88;
const BEVEL_BOTTOM = 144;

function paint({ canopy }: Game, x: number, y: number, lit: boolean): void {
  const place = placeOf(x, y);
  if (lit) {
    lightPixel(canopy, 1, place);
    lightPixel(canopy, 2, place);
  } else {
    clearPixel(canopy, 1, place);
    clearPixel(canopy, 2, place);
  }
}

/**
 * Draws the canopy's corners, reads the key for the sights, and draws the sights if they are on.
 *
 * They are an upside-down T, whose post stands on the pixel that is straight ahead. They have to be drawn in every
 * frame, because erasing the lines that cross them bites pieces out.
 *
 * Quirk: switching them off wipes a band across the whole view, after the scenery has been drawn. For one frame,
 * 24 rows of the picture are missing.
 *
 * @routine
 */
export function drawGunSights(game: Game, keys: Keys): void {
  drawCanopyCorners(game);

  const keyDown = keys.has('sights');
  let on = (game.gunSights & Sights.on) !== 0;
  if (keyDown && !(game.gunSights & Sights.keyWasDown)) {
    on = !on;
    if (!on) wipeRows(game, SIGHTS_BAND_BOTTOM, POST_TOP);
  }
  game.gunSights = (on ? Sights.on : 0) | (keyDown ? Sights.keyWasDown : 0);

  if (!on) return;
  for (let y: number = STRAIGHT_AHEAD.y; y <= POST_TOP; y++) paint(game, STRAIGHT_AHEAD.x, y, true);
  for (let x: number = BAR.left; x <= BAR.right; x++) paint(game, x, BAR.y, true);
}

/**
 * Bevels the two top corners of the view.
 *
 * The clipper knows only about the square, so lines are allowed to run into the corners and are painted over.
 *
 * @routine
 */
export function drawCanopyCorners(game: Game): void {
  for (let y = BEVEL_BOTTOM; y <= VIEW.top; y++) {
    const bevel = (y - BEVEL_BOTTOM) >> 1;
    for (let inset = 0; inset <= bevel; inset++) {
      paint(game, VIEW.left + inset, y, inset === bevel);
      paint(game, VIEW.right - inset, y, inset === bevel);
    }
  }
}
