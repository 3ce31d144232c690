// Parts 7 to 11 of the main loop: housekeeping, most of which happens only on the ground.

import { Shot } from '../bullets/trails.ts';
import { updateFuelGauge } from '../dashboard/fuel-gauge.ts';
import { indicatorT } from '../dashboard/lamps.ts';
import { fillUpFuelTank, setEngine } from '../flight/fuel.ts';
import { isParked, LandingStatus } from '../flight/ground-forces.ts';
import type { Game } from '../game.ts';
import type { Keys } from '../keys.ts';
import type { Ending } from '../main-loop.ts';
import { scorePoints, terminateGame } from '../theme/scoring.ts';
import { isThemeOn, Theme } from '../theme/slots.ts';

/** In tens of points. */
const LANDING_BONUS = 15;

/**
 * Ends the game if the quit key is held on the ground.
 *
 * @part 7
 */
export function checkQuitKey(game: Game, keys: Keys): Ending | null {
  if (!game.onGround || !keys.has('quit')) return null;
  terminateGame(game);
  return 'quit';
}

/**
 * Sends for the aliens if a shot is fired from a plane that is parked on the runway.
 *
 * @part 8
 */
export function startTheme(game: Game, landingStatus: number): void {
  if (isParked(landingStatus) && game.firingStatus !== Shot.none && !isThemeOn(game)) {
    game.themeStatus = Theme.starting;
    indicatorT(game);
  }
}

/**
 * Fills the tank of a plane that is parked on the runway with its engine off.
 *
 * @part 9
 */
export function refuel(game: Game, landingStatus: number): void {
  if (isParked(landingStatus) && !game.engineStatus) fillUpFuelTank(game);
}

/**
 * Pays 150 points for coming to rest, anywhere, after a flight that reached 512 feet.
 *
 * @part 10
 */
export function payForLanding(game: Game, landingStatus: number): void {
  if (landingStatus === LandingStatus.moving || game.reached512ft === 0) return;
  game.reached512ft = 0;
  scorePoints(game, LANDING_BONUS);
}

/**
 * Sees to the fuel gauge, and starts or stops the engine for each press of its key, unless the propeller is broken.
 *
 * @part 11
 */
export function checkEngineKey(game: Game, keys: Keys): void {
  updateFuelGauge(game);
  if (!keys.has('engine')) {
    game.pressingT = 0;
  } else if (!game.pressingT && !game.propellorStatus) {
    setEngine(game, game.engineStatus ? 0 : 1);
    game.pressingT = 1;
  }
}
