import { showUpsideDownBar } from '../dashboard/lamps.ts';
import type { Game } from '../game.ts';
import { writePoint } from '../geometry/points.ts';
import { setPointCoords } from '../geometry/rotation.ts';
import { Point } from '../ids.ts';
import { ROUND_TO_NEAREST } from '../maths/multiply.ts';
import { isOdd, whole, withWhole, wrap8, wrap16 } from '../maths/numbers.ts';
import { assign, mapAxes, type Vector, wholeParts } from '../maths/vector.ts';
import { nextRandomNumber, takeRandomNumber } from '../random.ts';
import { makeEngineSound } from '../sound.ts';
import { applyAerodynamics } from './aerodynamics.ts';
import { applyFlightControl } from './controls.ts';
import { applyTurnAndThrust, type ScaledLoads, scaleFlightForces } from './forces.ts';
import { burnFuel } from './fuel.ts';
import { applyGroundForces } from './ground-forces.ts';
import type { KeyLogger } from './key-logger.ts';
import { processLanding } from './landing.ts';
import { adjustRotation, adjustTurn, adjustVelocity } from './motion.ts';
import { addScaled } from './scaling.ts';

/** The plane's weight, and so the force that counts as 1 g. Bullets do not feel it. */
export const GRAVITY = 4096;
/** The moment with which the engine's weight pitches the nose down. */
const NOSE_WEIGHT = -512;
/** An explosion shakes the plane from nearer than this many cells. */
const BLAST_RANGE = 16;
/** How many times the kick of a blast is halved. */
const BLAST_SHIFT = 2;

/**
 * Takes one step of flight. Returns true if the plane has crashed.
 *
 * No rule says that banking turns the plane, or that diving gains speed. There is a rigid body, three forces and
 * three moments, and the flying follows. The step looks at the velocity from the plane's point of view, works out
 * what the air does about it, rotates the resulting force back into the world's axes, adds gravity, and moves.
 *
 * Quirk: rates of turn become changes of angle by way of the roll alone. That is right in level flight and more
 * and more wrong as the nose goes up or down, but it can never divide by zero.
 *
 * @routine
 */
export function applyFlightModel(game: Game, keyLogger: KeyLogger): boolean {
  weighNose(game);
  feelAirflow(game);

  const air = applyAerodynamics(game);
  const controls = applyFlightControl(game, keyLogger, air.liftDrag.z);
  let loads = scaleFlightForces(game, air, controls);
  if (game.hitTimer !== 0) loads = shakeInBlast(game, loads);

  let moment = applyTurnAndThrust(game, loads);
  game.slipRate = slipOf(game.point.x[Point.force]);
  if (game.onGround) moment = applyGroundForces(game, moment);

  adjustVelocity(game, addGravity(game));
  adjustTurn(game, moment);
  adjustRotation(game, findAttitudeChange(game));
  makeEngineSound(game);

  if (processLanding(game)) return true;
  showUpsideDownBar(game);
  burnFuel(game);
  return false;
}

/** A sideslip is felt as a push from the side, so the dial shows that force, to the nearest 256. */
function slipOf(sideForce: number): number {
  return wrap8(-whole(sideForce + ROUND_TO_NEAREST));
}

/**
 * Works out how much the heavy nose pitches the plane. The wheels are ahead of the centre of gravity, so any
 * weight on them presses the tail down instead. As the wings take that weight, the tail rises by itself.
 *
 * @step
 */
function weighNose(game: Game): void {
  const onWheels = game.onGround && game.ucStatus && game.dyVelocity < 0;
  const weight = NOSE_WEIGHT + (onWheels ? pushOfWheels(game.dyVelocity) : 0);
  writePoint(game, Point.noseWeight, { x: 0, y: weight, z: 0 });
  setPointCoords(game, Point.noseWeight, game.matrix4);
}

/** Half of the weight that the wings are not carrying. It is negated by inverting its bits, so is 1 too small. */
function pushOfWheels(netUpwardForce: number): number {
  return ~(netUpwardForce >> 1);
}

/**
 * Rotates the velocity into the plane's axes, which is how the wings feel it.
 *
 * @step
 */
function feelAirflow(game: Game): void {
  writePoint(game, Point.airflow, wholeParts(game.velocity));
  assign(game.velocityP, setPointCoords(game, Point.airflow, game.matrix1).vector);
}

/** How hard an explosion kicks, from a distance in 256s of feet. */
export function strengthOfBlast(distance: number): number {
  return Math.max(0, 2 * (BLAST_RANGE - 1 - distance));
}

/**
 * Kicks each control while an alien is exploding nearby. The nearer, the harder; only the direction is random.
 *
 * @step
 */
function shakeInBlast(game: Game, loads: ScaledLoads): ScaledLoads {
  if (game.distanceFromHit >= BLAST_RANGE) {
    nextRandomNumber(game);
    return loads;
  }
  const strength = strengthOfBlast(game.distanceFromHit);
  const controls = mapAxes(loads.controls, (moment) =>
    withWhole(moment, addScaled(whole(moment), strength, BLAST_SHIFT, isOdd(takeRandomNumber(game)))),
  );
  return { ...loads, controls };
}

/**
 * Rotates the force on the plane into the world's axes, where gravity is a subtraction.
 *
 * @step
 */
function addGravity(game: Game): Vector {
  const { x, y, z } = setPointCoords(game, Point.force, game.matrix2).vector;
  game.dyVelocity = wrap16(y - GRAVITY);
  game.point.y[Point.force] = game.dyVelocity;
  return { x, y: game.dyVelocity, z };
}

/**
 * Allows for the roll: with the wings vertical, it is the elevator that changes the heading.
 *
 * @step
 */
function findAttitudeChange(game: Game): Vector {
  writePoint(game, Point.attitudeChange, wholeParts(game.turn));
  return setPointCoords(game, Point.attitudeChange, game.matrix3).vector;
}
