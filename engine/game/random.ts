import type { Game } from './game.ts';
import { low } from './maths/numbers.ts';

/** A random byte. The original samples a fast hardware timer; we step a xorshift32, so that flights replay. */
export function readTimer(game: Game): number {
  let seed = game.seed;
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  game.seed = seed >>> 0;
  return low(seed);
}

/**
 * Banks one reading of the timer in a ring of eleven. It runs once a frame.
 *
 * The timer is the game's only source of chance, and readings taken a few instructions apart would differ by a
 * fixed amount. Readings taken a frame apart are much less alike, so they are saved up for explosions.
 *
 * @routine
 */
export function setRandomNumber(game: Game): void {
  game.randomNumbers[game.randomPointer] = readTimer(game);
  nextRandomNumber(game);
}

/**
 * Moves on to the next entry in the ring of random numbers, and returns its index.
 *
 * Quirk: reading a number does not use it up. An exploding attacker wants 24 in a frame, and so goes round the
 * same eleven more than twice.
 *
 * @routine
 */
export function nextRandomNumber(game: Game): number {
  game.randomPointer = (game.randomPointer + 1) % game.randomNumbers.length;
  return game.randomPointer;
}

export function takeRandomNumber(game: Game): number {
  return game.randomNumbers[nextRandomNumber(game)];
}
