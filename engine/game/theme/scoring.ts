// Every award is a multiple of ten, so the game counts in tens and prints a 0 after the count.

import { type Game, type Printed, print } from '../game.ts';
import { makeSound, Sound } from '../sound.ts';

const SCORE_DIGITS = 4;

/**
 * Adds to the score, in tens.
 *
 * The original keeps four decimal digits, two to a byte, so that it can print them without dividing. The display
 * rolls over after 99,990.
 *
 * @routine
 */
export function updateScore(game: Game, tens: number): void {
  game.score = (game.score + tens) % 10 ** SCORE_DIGITS;
}

/**
 * Adds to the score, with a beep. Stunts, landings and finished waves are paid this way; kills are not.
 *
 * @routine
 */
export function scorePoints(game: Game, tens: number): void {
  updateScore(game, tens);
  makeSound(game, Sound.beep);
}

/**
 * Makes the score the high score, if it is better.
 *
 * Quirk: this happens only when a game ends, so during a record game the score is higher than the high score.
 *
 * @routine
 */
export function updateHighScore(game: Game): void {
  if (game.score > game.highScore) game.highScore = game.score;
}

/**
 * Prints the high score and the score over the view.
 *
 * The operating system does the printing, and the main loop asks for it afresh in every frame that it is on show.
 *
 * @routine
 */
export function displayScore(game: Game): void {
  for (const { column, row, text } of scoreLines(game.highScore, game.score)) print(game, column, row, text);
}

/** The two lines of text, and where each goes. */
export function scoreLines(highScore: number, score: number): Printed[] {
  return [
    { column: 1, row: 3, text: `HIGH SCORE:  ${inPoints(highScore)}` },
    { column: 3, row: 10, text: `SCORE:  ${inPoints(score)}` },
  ];
}

function inPoints(tens: number): string {
  return `${String(tens).padStart(SCORE_DIGITS, '0')}0`;
}

/**
 * Ends a game: silences the engine, updates the high score and shows the scores.
 *
 * Every game finishes here, whether by a crash, an alien's landing or the quit key. The original then waits for
 * RETURN, which the engine takes to be always held.
 *
 * @routine
 */
export function terminateGame(game: Game): void {
  makeSound(game, Sound.engineOff);
  updateHighScore(game);
  displayScore(game);
}
