import { type Game, print } from '../game.ts';
import { ObjectId } from '../ids.ts';
import { unsigned16 } from '../maths/numbers.ts';
import { CELL } from '../tables.ts';
import { terminateGame } from './scoring.ts';
import { AlienState, isEmpty, Slot } from './slots.ts';

export const CRUISING_HEIGHT = 3072;
/** Feet a frame, both up and down. */
const CLIMB_RATE = 10;

/**
 * Flies the attacker to the town. Returns true if it has landed there, which ends the game.
 *
 * It needs no steering. The town is in the corner of the map where x and z are smallest, so the alien climbs,
 * subtracts from both until there is nothing left to subtract, and comes down.
 *
 * Quirk: any explosion halts the descent, but not the climb or the cruise.
 *
 * @routine
 */
export function alienInAcornsville(game: Game): boolean {
  const alien = game.alienSlot[Slot.attacker];
  if (isEmpty(alien)) return false;
  const { x, y, z } = game.object;
  const body = ObjectId.attacker;

  if (game.alienState[alien] === AlienState.flying) {
    if (y[body] < CRUISING_HEIGHT) {
      y[body] += CLIMB_RATE;
    } else if (x[body] < CELL && z[body] < CELL) {
      game.alienState[alien] = AlienState.landing;
    } else {
      if (x[body] >= CELL) x[body] -= game.alienSpeed;
      if (z[body] >= CELL) z[body] -= game.alienSpeed;
    }
  }

  if (game.alienState[alien] !== AlienState.landing || game.hitTimer !== 0) return false;
  y[body] = unsigned16(y[body] - CLIMB_RATE);
  if (y[body] >= CLIMB_RATE) return false;
  printTooLate(game);
  terminateGame(game);
  return true;
}

/**
 * Prints the bad news when an alien has landed in the town, between the two lines where the scores will go.
 *
 * @routine
 */
export function printTooLate(game: Game): void {
  print(game, 6, 7, 'TOO LATE!');
}
