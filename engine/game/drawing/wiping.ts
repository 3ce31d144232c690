import type { Game } from '../game.ts';
import { fillRows, VIEW } from './screen.ts';

/**
 * Clears a band right across the view, in both bit planes.
 *
 * @step
 */
export function wipeRows(game: Game, bottom: number, top: number): void {
  fillRows(game.canopy, bottom, top, false);
}

/**
 * Clears the whole view, in both bit planes.
 *
 * It takes a third of a frame, which is why it is kept for a crash or a new game. Ordinary frames erase only the
 * lines that they drew.
 *
 * @routine
 */
export function clearCanopy(game: Game): void {
  wipeRows(game, VIEW.bottom, VIEW.top);
}

/**
 * Lights the whole view, in both bit planes. This is the white flash of a crash.
 *
 * @routine
 */
export function fillCanopy(game: Game): void {
  fillRows(game.canopy, VIEW.bottom, VIEW.top, true);
}

/**
 * Removes the two lines of scores, by clearing them and all 48 rows between them.
 *
 * Quirk: it runs after the picture has been drawn, so that band of scenery is missing for a frame.
 *
 * @routine
 */
export function removeScore(game: Game): void {
  wipeRows(game, 72, 135);
}
