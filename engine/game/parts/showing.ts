// Parts 12 to 15 of the main loop: look for new lines, draw the picture, and tidy up.

import { drawCanopyView } from '../drawing/canopy-view.ts';
import { removeScore } from '../drawing/wiping.ts';
import type { Game } from '../game.ts';
import type { Keys } from '../keys.ts';
import { low } from '../maths/numbers.ts';
import { setRandomNumber } from '../random.ts';
import { displayScore } from '../theme/scoring.ts';
import { forgetLine, processLinesToHide, processLinesToShow } from '../visibility/line-lists.ts';

/** How many hidden lines are looked at between two glances at the clock. */
export const LINES_PER_PASS = 3;

/** The search stops here, which leaves `relatedPoints` some room for the last three lines' chains. */
export const RELATED_POINTS_SEARCH_LIMIT = 35;

/** `scoreDisplayTimer` counts down from 255 to this. */
const SCORES_TIME_UP = 220;

/**
 * Spends the rest of the frame's time on the queue of hidden lines, three to a pass. The same wait holds the game
 * to about eleven frames a second, but even a late frame gets one pass.
 *
 * @part 12
 */
export function examineHiddenLines(game: Game, passes: number): void {
  for (let pass = 0; pass < passes && hasRoomToSearch(game); pass++) {
    for (let look = 0; look < LINES_PER_PASS; look++) processLinesToHide(game);
  }
}

/**
 * The list only grows during a frame, so once this fails the remaining passes do nothing.
 *
 * @test
 */
function hasRoomToSearch(game: Game): boolean {
  return game.relatedPoints.length < RELATED_POINTS_SEARCH_LIMIT;
}

/**
 * Projects and draws the shortlist of lines that are in or near the view, and shows the new picture.
 *
 * @part 13
 */
export function projectAndDraw(game: Game, keys: Keys): void {
  processLinesToShow(game);
  drawCanopyView(game, keys);
  setRandomNumber(game);
}

/**
 * Shows the scores for 36 frames after a press of the score key, and then wipes them away.
 *
 * @part 14
 */
export function showScores(game: Game, keys: Keys): void {
  if (game.scoreDisplayTimer === SCORES_TIME_UP) {
    removeScore(game);
    game.scoreDisplayTimer = 0;
  } else if (game.scoreDisplayTimer !== 0 || keys.has('score')) {
    game.scoreDisplayTimer = low(game.scoreDisplayTimer - 1);
    displayScore(game);
  }
}

/**
 * Clears the statuses of the ends of the lines that were hidden in this frame. Clearing only what was used is
 * quicker than clearing all 216.
 *
 * @part 15
 */
export function forgetHiddenPoints(game: Game): void {
  const hidden = game.hiddenThisFrame;
  // The original walks round its queue, a ring of 256 places, and so would overlook any whole laps.
  const wholeLaps = hidden.length - low(hidden.length);
  for (const line of hidden.slice(wholeLaps)) forgetLine(game, line);
}
