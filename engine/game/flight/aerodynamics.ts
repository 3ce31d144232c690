import { type Game, makeSound, Sound } from '../game.ts';
import { multiply8x16, multiply16x16Mix } from '../maths/multiply.ts';
import { negate16Bit, signed, unsigned16, whole, withWhole, wrap16 } from '../maths/numbers.ts';
import type { Vector } from '../maths/vector.ts';
import { heightOf } from './position.ts';
import { addScaled, scaleByAltitude } from './scaling.ts';

/** The two values of `liftFactor`. */
export const Lift = { flying: 156, stalled: 39 } as const;

/** 119 mph on the dial. A stalled wing needs this much speed before it will fly again. */
export const RECOVERY_SPEED = 2816;

const LOWEST_WING_DROP = 20;

/** What the air does to a body that is not yet any particular aeroplane. */
export interface AirLoads {
  /** On the tailplane, on the fin, and on the wings as they roll. */
  readonly moments: Vector;
  /** On the side, on the wings, and on the nose. The last is the pressure that the controls have to work with. */
  readonly liftDrag: Vector;
}

/**
 * Decides whether the wing has stalled, and works out how hard the air presses on six parts of the plane.
 *
 * Every force from the air is density times speed times the flow across the part in question. The first two are
 * common to all six, so they are multiplied once. For the speed it takes the largest of the velocity's three
 * coordinates, which avoids a square root and is nearly right while the plane goes roughly where it points.
 *
 * A stall is an angle, not a speed. It comes when the air meets the wing at 14° or more.
 *
 * Quirk: the trim that raises the nose with speed uses only the pressure's high byte, and so rises as a
 * staircase. No step of it balances the plane, which settles on the edge between two.
 *
 * Quirk: the stall test reads the forward speed as unsigned. A plane sliding backwards counts as very fast, and
 * comes out of its stall.
 *
 * @routine
 */
export function applyAerodynamics(game: Game): AirLoads {
  const { x: sideways, y: upwards, z: forwards } = game.velocityP;
  const speed = Math.max(Math.abs(sideways), Math.abs(upwards), Math.abs(forwards));
  // Made even, because the multiplier would take its last bit for a sign.
  const flow = unsigned16(scaleByAltitude(wrap16(2 * speed), heightOf(game))) & ~1;

  checkForStall(game);

  const airflows = getMoments(game);
  const pressure = airLoad(wrap16(2 * forwards), flow, 2);
  if (pressure >= 0) game.yFlapsLift = pressure;
  const trim = Math.max(0, whole(pressure)) * (game.flapsStatus ? -4 : 8);
  return {
    moments: {
      x: wrap16(airLoad(airflows.x, flow, 2) + trim),
      y: airLoad(airflows.y, flow, 2),
      z: airLoad(airflows.z, flow, 2),
    },
    liftDrag: {
      x: airLoad(wrap16(2 * sideways), flow, 8),
      y: airLoad(wrap16(2 * upwards), flow, 8),
      z: pressure,
    },
  };
}

/** The one product in the game that keeps its fraction byte, and so has no use for rounding. */
function airLoad(airflow: number, flow: number, gain: number): number {
  const { product, fraction, negative } = multiply16x16Mix(airflow, flow, 0);
  return wrap16(whole(gain * signed(256 * Math.abs(product) + fraction, negative)));
}

/**
 * Stalls the wing, or lets it recover. As it stalls, one wing drops.
 *
 * @step
 */
function checkForStall(game: Game): void {
  const { y: upwards, z: forwards } = game.velocityP;
  const wasStalled = game.liftFactor === Lift.stalled;
  const tooSteep = unsigned16(4 * Math.abs(upwards)) >= unsigned16(forwards);
  const tooSlow = unsigned16(forwards) < RECOVERY_SPEED;
  if (tooSteep && !wasStalled && heightOf(game) >= LOWEST_WING_DROP) dropWing(game);

  const stalled = !game.onGround && (tooSteep || (wasStalled && tooSlow));
  if (stalled) makeSound(game, Sound.stall);
  game.liftFactor = stalled ? Lift.stalled : Lift.flying;
}

/** Rolls the plane towards the side to which it is yawing. */
function dropWing({ turn }: Game): void {
  const amount = (turn.x >> 16) ^ 0b111111;
  turn.z = withWhole(turn.z, addScaled(whole(turn.z), amount, 5, turn.y < 0));
}

/**
 * Gives the flows of air that turn the plane: across the tailplane, across the fin, and across the wings as
 * they roll. All three are doubled.
 *
 * The tail feels the plane's drift and also its own swing about the centre of gravity. So a single term both
 * points the nose into the wind, like a weathercock, and damps the turning that results.
 *
 * @routine
 */
export function getMoments(game: Game): Vector {
  const { velocityP, turn } = game;
  return {
    x: wrap16(2 * velocityP.y - swingOfTail(turn.x)),
    y: wrap16(2 * velocityP.x - swingOfTail(turn.y)),
    z: negate16Bit(wrap16(2 * whole(turn.z))),
  };
}

/** In the model's units, 125/256 puts the tail 20 feet behind the centre of gravity. */
function swingOfTail(turnRate: number): number {
  return whole(multiply8x16(wrap16(2 * whole(turnRate)), 125));
}
