// Velocities change first, and the new velocities move the plane. That order keeps oscillations from growing.

import type { Game } from '../game.ts';
import { unsigned16, wrap24, wrap32 } from '../maths/numbers.ts';
import { HALF_TURN, isPastQuarterTurn } from '../maths/sine.ts';
import { assign, mapAxes, plus, type Vector, wholeParts } from '../maths/vector.ts';

/**
 * Changes the plane's velocity by a force that is given along the world's axes.
 *
 * The mass is 1, so this is only an addition. The velocity's fraction byte lets forces as small as 1/4096 of a g
 * add up over many frames.
 *
 * @routine
 */
export function adjustVelocity(game: Game, force: Vector): void {
  const change = mapAxes(force, (coordinate) => 2 * coordinate);
  assign(game.velocity, mapAxes(plus(game.velocity, change), wrap24));
}

/**
 * Changes the plane's rates of pitch, yaw and roll by a moment.
 *
 * Each axis is on its own. The model has no gyroscopic effects, and no torque from the engine.
 *
 * @routine
 */
export function adjustTurn(game: Game, moment: Vector): void {
  assign(game.turn, mapAxes(plus(game.turn, moment), wrap24));
}

/**
 * Moves the plane by its velocity, and turns it by a change of attitude.
 *
 * If the nose passes the vertical, the attitude is renamed without being changed: "pitched up 100°" becomes
 * "pitched up 80°, facing the other way, upside down". That keeps the compass and the artificial horizon true
 * all the way round a loop.
 *
 * @routine
 */
export function adjustRotation(game: Game, change: Vector): void {
  assign(game.plane, mapAxes(plus(game.plane, wholeParts(game.velocity)), wrap32));
  let angles = mapAxes(plus(game.rotation, change), unsigned16);
  if (isPastQuarterTurn(angles.x)) {
    angles = mapAxes(
      { x: HALF_TURN - angles.x, y: angles.y + HALF_TURN, z: angles.z + HALF_TURN },
      unsigned16,
    );
  }
  assign(game.rotation, angles);
}
