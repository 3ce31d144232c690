import type { Game } from '../game.ts';
import { multiply8x16 } from '../maths/multiply.ts';
import { high, isOdd, unsigned16, whole, withLow, withWhole, wrap16 } from '../maths/numbers.ts';
import { readTimer } from '../random.ts';
import { makeSound, Sound } from '../sound.ts';
import { setEngine } from './fuel.ts';
import { checkPlaneOnRunway, isParked, LandingStatus } from './ground-forces.ts';
import { heightOf, setHeight } from './position.ts';
import { addScaled } from './scaling.ts';

/** The pitch, 9.8°, at which the tail wheel is on the ground. */
export const TAIL_DOWN_PITCH = 1792;

/** The rates of descent, in 256ths of a foot a frame, from which a touchdown is a crash. */
export const FatalImpact = { wheelsOnGrass: 160, wheels: 220, belly: 320, anyhow: 512 } as const;

/** Below this rate of descent the plane stays down. */
export const SETTLING_IMPACT = 24;
/** And only if it has sunk in by less than this many feet. */
const SETTLING_DEPTH = 2;
/** In feet. A landing earns points only after a flight that has been this high. */
export const BONUS_HEIGHT = 512;
/** The value of `propellorStatus` after a belly landing. */
const BROKEN = 255;
/** How many times the kicks from rough ground are halved: the one that lifts the plane, and the one that rocks it. */
const BumpShift = { height: 9, roll: 5 } as const;

/**
 * Settles matters between the plane and the ground, after the plane has moved. Returns true if it has crashed.
 *
 * The ground is flat, and never pushes back: each step lets the plane sink, and this routine lifts it out again.
 * A plane that arrives from the air bounces, until it comes down gently enough to stay. Only the rate of descent
 * is judged, so it is possible to land upside down.
 *
 * Quirk: a height of 32,768 feet reads as negative, so the top of the sky is the ground.
 *
 * Quirk: grass should halve a bounce, but only the low byte is halved. Meet it hard enough with the wheels up, and
 * the plane leaves faster than it came.
 *
 * @routine
 */
export function processLanding(game: Game): boolean {
  if (game.onGround && !checkPlaneOnRunway(game)) bumpOverGrass(game);

  if (wrap16(heightOf(game)) < 0) setHeight(game, 0);
  const height = heightOf(game);
  if (height >= BONUS_HEIGHT) game.reached512ft = high(height);

  if (height > game.yLandingGear) game.onGround = 0;
  else if (game.onGround) rollAlong(game);
  else return touchDown(game);
  return false;
}

/**
 * Lifts and rocks a plane that is rolling off the runway.
 *
 * @step
 */
function bumpOverGrass(game: Game): void {
  // Friction has just called any stop parking. Out here the plane gets no fuel, and cannot start the Theme.
  game.landingStatus = isParked(game.landingStatus) ? LandingStatus.stranded : LandingStatus.moving;
  setHeight(game, applyBumpyRide(game, heightOf(game), BumpShift.height, false));
  const toTheLeft = isOdd(readTimer(game));
  game.rotation.z = unsigned16(applyBumpyRide(game, game.rotation.z, BumpShift.roll, toTheLeft));
}

/**
 * Gives a quantity a random kick that grows with the plane's speed.
 *
 * Masking the speed with a random byte takes one instruction, and gives a number that is no larger than the speed.
 *
 * Quirk: that number is lumpy. At 7 feet a frame it can be anything from 0 to 7, but at 8 it is either 0 or 8.
 *
 * @routine
 */
export function applyBumpyRide(game: Game, target: number, shift: number, subtract: boolean): number {
  if (game.velocityP.z < 0) return target;
  return addScaled(target, whole(game.velocityP.z) & readTimer(game), shift, subtract);
}

/**
 * Keeps a rolling plane on the ground, with its wings level and its tail out of the earth.
 *
 * @step
 */
function rollAlong(game: Game): void {
  const { velocity, rotation, turn } = game;
  setHeight(game, game.yLandingGear);
  if (velocity.y < 0) velocity.y = withWhole(velocity.y, 0);
  rotation.z = 0;
  turn.z = withWhole(turn.z, 0);

  const pitch = wrap16(rotation.x);
  if (!game.ucStatus) {
    if (isParked(game.landingStatus)) game.landingStatus = LandingStatus.stranded;
    if (pitch >= 0) return;
    rotation.x = 0;
    turn.x = withWhole(turn.x, 0);
  } else if (pitch >= TAIL_DOWN_PITCH) {
    rotation.x = TAIL_DOWN_PITCH;
    if (turn.x >= 0) turn.x = withWhole(turn.x, 0);
  }
}

/**
 * Bounces a plane that has just met the ground. Returns true if it met it too hard.
 *
 * @step
 */
function touchDown(game: Game): boolean {
  const { velocity, rotation, turn } = game;
  const onBelly = !game.ucStatus;
  const onRunway = checkPlaneOnRunway(game);
  const depth = game.yLandingGear - heightOf(game);
  const impact = Math.abs(whole(velocity.y));

  setHeight(game, game.yLandingGear + (depth >> 1));
  velocity.y = withWhole(velocity.y, impact);
  if (impact >= FatalImpact.anyhow) return true;
  if (onBelly) game.propellorStatus = BROKEN;
  if (impact >= (onBelly ? FatalImpact.belly : FatalImpact.wheels)) return true;
  if (onBelly) setEngine(game, 0);
  if (!onRunway) {
    velocity.y = withWhole(velocity.y, softenedByGrass(impact));
    if (!onBelly && impact >= FatalImpact.wheelsOnGrass) return true;
  }
  if (onRunway || onBelly) makeSound(game, Sound.touchdown);

  turn.z = withWhole(turn.z, kickOfLowWheel(wrap16(rotation.z), impact));
  rotation.z = 0;
  if (onBelly && wrap16(rotation.x) < 0) rotation.x = 0;
  if (impact < SETTLING_IMPACT && depth < SETTLING_DEPTH) game.onGround = 1;
  return false;
}

/** Half the speed of a bounce, if that fits in a byte. The high byte is never halved. */
function softenedByGrass(impact: number): number {
  return withLow(impact, impact >> 1);
}

/** The low wheel strikes first, and rolls the plane the other way: more so for a steeper bank or a harder landing. */
function kickOfLowWheel(roll: number, impact: number): number {
  return -whole(multiply8x16(roll, impact >> 1)) >> 2;
}
