// A rig for trials on and near the ground, which runs the flight model and nothing else.

import type { Game, Key } from '../../../../engine/game/index.ts';
import { updateFlightModel, updateKeyLogger } from '../../../../engine/game/index.ts';
import { applyChanges, type Changes, createGame } from '../../../../engine/replay/index.ts';
import { DIAL_UNITS_PER_MPH } from '../../../kit/readings.ts';
import { OUR_WORLD } from '../../../runtime/world.ts';

/** A new game, which stands on the runway with its engine and its brakes off, after some changes. */
export function gameWith(changes: Changes, seed = 1): Game {
  const game = createGame(OUR_WORLD.world, seed);
  applyChanges(game, { brakesStatus: 0, ...changes });
  return game;
}

/** Takes one step of flight with some keys held. Returns true for a crash. */
export function step(game: Game, ...keys: Key[]): boolean {
  game.events = [];
  game.sounds = [];
  return updateFlightModel(game, updateKeyLogger(new Set(keys)));
}

/** A speed on the dial, as a value for `zVelocity`. */
export function velocityOf(mph: number): number {
  return Math.round(256 * mph * DIAL_UNITS_PER_MPH);
}

/** How far the plane can fall, in feet, before it is touching. The game drops the fraction, so that is a foot early. */
export function clearanceOf(game: Game): number {
  return game.plane.y / 256 - (game.yLandingGear + 1);
}
