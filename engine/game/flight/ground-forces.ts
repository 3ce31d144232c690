import type { Game } from '../game.ts';
import { ObjectId, Point } from '../ids.ts';
import { hasTopBit, low, unsigned16, withWhole, wrap16 } from '../maths/numbers.ts';
import type { Vector } from '../maths/vector.ts';
import { Pair } from './key-logger.ts';
import { mapPosition } from './position.ts';

/** The values of `landingStatus`. To be stranded is to have stopped on the grass, or on the plane's belly. */
export const LandingStatus = { moving: 0, parked: 64, stranded: 128 } as const;

/** Stopped, on its wheels, on the runway. Only a stranded plane's status has its top bit set. */
export function isParked(landingStatus: number): boolean {
  return landingStatus !== LandingStatus.moving && !hasTopBit(landingStatus);
}

/** In feet. */
export const TARMAC = { width: 256, length: 6144 } as const;

/** What slows a plane on the ground, where 4096 is 1 g. */
export const Friction = {
  backwards: 2048,
  creeping: 256,
  grass: 1792,
  brakes: 2816,
  brakesOnGrass: 12800,
} as const;

/** At this speed or less, a plane that is being slowed counts as stopped. */
const CREEPING_SPEED = 10;
/** Any slower, the rudder does not steer. */
const LEAST_STEERING_SPEED = 20;
/** The rate of yaw that each step of the rudder gives on the ground. */
const STEERING = 4;
/** The force that takes 1 off a speed in one frame. */
const GRIP = 128;

/**
 * Tests whether the plane is over the tarmac, a strip that runs north from the anchor of object 1.
 *
 * Its width and length are multiples of 256 feet, so the original has only high bytes to compare. The lines that
 * are drawn for the runway play no part.
 *
 * Quirk: the top byte of the plane's position is ignored, so an unseen runway lies every 65,536 feet.
 *
 * @routine
 */
export function checkPlaneOnRunway(game: Game): boolean {
  const { x, z } = mapPosition(game);
  return (
    unsigned16(x - game.object.x[ObjectId.runway]) < TARMAC.width &&
    unsigned16(z - game.object.z[ObjectId.runway]) < TARMAC.length
  );
}

/**
 * Adds steering, friction and grip to a plane that is on the ground, and returns what is left of its moment.
 *
 * @step
 */
export function applyGroundForces(game: Game, moment: Vector): Vector {
  const { x: sideways, z: forwards } = game.velocityP;
  const steering = forwards >= LEAST_STEERING_SPEED ? STEERING * game.controlPosition[Pair.rudder] : 0;
  game.turn.y = withWhole(game.turn.y, steering);

  applyFriction(game);

  game.point.x[Point.force] = gripOfTyres(sideways);
  game.slipRate = 0;

  const diggingIn = !game.ucStatus && wrap16(game.rotation.x) < 0 && moment.x < 0;
  return { x: diggingIn ? 0 : moment.x, y: moment.y, z: 0 };
}

/** Just the force that stops a slide in one frame, though it sees only the slide's sign and low byte. */
function gripOfTyres(sideways: number): number {
  const slide = low(sideways) - (sideways < 0 ? 256 : 0);
  return wrap16(-GRIP * slide);
}

/** Slows the plane, unless it is rolling along the runway with its brakes off, and notes whether it has stopped. */
function applyFriction(game: Game): void {
  const forwards = game.velocityP.z;
  const onRunway = checkPlaneOnRunway(game);
  const freewheeling = game.ucStatus !== 0 && !game.brakesStatus;
  const rollsFreely = freewheeling && onRunway;
  const stopped = !rollsFreely && forwards >= 0 && forwards <= CREEPING_SPEED;
  game.landingStatus = stopped ? LandingStatus.parked : LandingStatus.moving;
  if (rollsFreely || forwards === 0) return;

  let force = game.point.z[Point.force];
  if (forwards < 0) force += Friction.backwards;
  // A gentle touch for the last of the speed lets the plane settle on 0, and not judder about it.
  else if (stopped) force = -Friction.creeping;
  else if (freewheeling) force -= Friction.grass;
  else force -= onRunway ? Friction.brakes : Friction.brakesOnGrass;
  game.point.z[Point.force] = wrap16(force);
}
