import type { Game } from './game.ts';
import type { Keys } from './keys.ts';
import { crash, newGame } from './new-game.ts';
import {
  checkForHits,
  flyAndFire,
  forgetObjects,
  moveAttacker,
  moveBullets,
  placeShownLines,
} from './parts/moving.ts';
import { checkEngineKey, checkQuitKey, payForLanding, refuel, startTheme } from './parts/on-the-ground.ts';
import { examineHiddenLines, forgetHiddenPoints, projectAndDraw, showScores } from './parts/showing.ts';

/** The three ways in which a game can end. */
export type Ending = 'crash' | 'tooLate' | 'quit';

/**
 * Runs one frame, in fifteen parts. If the game ends, it says how, and has already begun the next.
 *
 * The order is: move everything; transform the shortlist of lines that are in or near the view; spend any spare
 * time looking for new ones; then project and draw. From part 5 to part 13 the visible points sit in camera space,
 * in three dimensions, which is when an explosion can shake them.
 *
 * On a BBC Micro the clock decides how long part 12 goes on. Here that is an input, `passes`, so that a flight can
 * be replayed exactly.
 *
 * @routine
 */
export function mainLoop(game: Game, keys: Keys, passes: number): Ending | null {
  let ending = flyAndFire(game, keys);
  if (ending) return restart(game, keys, ending);
  forgetObjects(game);
  moveBullets(game);
  ending = moveAttacker(game) ?? placeShownLines(game);
  if (ending) return restart(game, keys, ending);
  checkForHits(game);

  ending = checkQuitKey(game, keys);
  if (ending) return restart(game, keys, ending);
  // Read once for all three parts, although refuelling can change it.
  const { landingStatus } = game;
  startTheme(game, landingStatus);
  refuel(game, landingStatus);
  payForLanding(game, landingStatus);
  checkEngineKey(game, keys);

  examineHiddenLines(game, passes);
  projectAndDraw(game, keys);
  showScores(game, keys);
  forgetHiddenPoints(game);
  return null;
}

/** Abandons the rest of the frame, and begins another game. */
function restart(game: Game, keys: Keys, ending: Ending): Ending {
  if (ending === 'crash') crash(game);
  newGame(game, keys);
  return ending;
}
