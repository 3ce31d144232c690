import type { Game } from '../game.ts';
import { type MatrixNumber, matrixNumber } from '../maths/matrix-number.ts';
import { multiply8x16, multiply16x16Mix } from '../maths/multiply.ts';
import { negate16Bit, signed, unsigned16, whole, withWhole, wrap16 } from '../maths/numbers.ts';
import type { Vector } from '../maths/vector.ts';
import { makeSound, Sound } from '../sound.ts';
import { heightOf } from './position.ts';
import { addScaled, scaleByAltitude } from './scaling.ts';

/** How well the wing lifts. These are the two values of `liftFactor`, so each is a byte, and they must differ. */
export const Lift = { flying: 156, stalled: 39 } as const;

/** 119 mph on the dial. A stalled wing needs this much speed before it will fly again. */
export const RECOVERY_SPEED = 2816;

/** The wing stalls when the air meets it at a slope of 1 in this, which is just over 14°. */
export const STALL_SLOPE = 4;

/** In feet. Any lower, a stall leaves the wings level. */
const LOWEST_WING_DROP = 20;
/** How many times the kick of a dropping wing is halved. */
const WING_DROP_SHIFT = 5;

/** What the air's loads are multiplied by, to make good use of 16 bits. */
const Gain = { moment: 2, pressure: 2, crossflow: 8 } as const;

/** How hard each 256 of pressure raises the nose. With the flaps out, it pushes the nose down instead. */
const Trim = { clean: 8, flapsOut: -4 } as const;

/** How far the tail is behind the centre of gravity, in the model's units. It comes to 20 feet. */
const TAIL_ARM = 125;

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
 * A stall is an angle, not a speed. It comes when the air meets the wing at just over 14°.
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
  const flow = massFlow(roughSpeed(game.velocityP), heightOf(game));

  checkForStall(game);

  const airflows = getMoments(game);
  const pressure = airLoad(doubled(forwards), flow, Gain.pressure);
  if (pressure >= 0) game.yFlapsLift = pressure;
  const trim = Math.max(0, whole(pressure)) * (game.flapsStatus ? Trim.flapsOut : Trim.clean);
  return {
    moments: {
      x: wrap16(airLoad(airflows.x, flow, Gain.moment) + trim),
      y: airLoad(airflows.y, flow, Gain.moment),
      z: airLoad(airflows.z, flow, Gain.moment),
    },
    liftDrag: {
      x: airLoad(doubled(sideways), flow, Gain.crossflow),
      y: airLoad(doubled(upwards), flow, Gain.crossflow),
      z: pressure,
    },
  };
}

/** The length of a velocity, without a square root. */
function roughSpeed({ x, y, z }: Vector): number {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
}

/** Density times speed. It is made a positive matrix number, or the multiplier would take its last bit for a sign. */
function massFlow(speed: number, height: number): MatrixNumber {
  return matrixNumber(unsigned16(scaleByAltitude(doubled(speed), height)), false);
}

/** Speeds are doubled before they are multiplied, which keeps one more bit of the product. */
function doubled(speed: number): number {
  return wrap16(2 * speed);
}

/** The one product in the game that keeps its fraction byte, and so has no use for rounding. */
function airLoad(airflow: number, flow: MatrixNumber, gain: number): number {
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
  const tooSteep = unsigned16(STALL_SLOPE * Math.abs(upwards)) >= unsigned16(forwards);
  const tooSlow = unsigned16(forwards) < RECOVERY_SPEED;
  if (tooSteep && !wasStalled && heightOf(game) >= LOWEST_WING_DROP) dropWing(game);

  const stalled = !game.onGround && (tooSteep || (wasStalled && tooSlow));
  if (stalled) makeSound(game, Sound.stall);
  game.liftFactor = stalled ? Lift.stalled : Lift.flying;
}

/** Rolls the plane towards the side to which it is yawing. */
function dropWing({ turn }: Game): void {
  const toTheLeft = turn.y < 0;
  turn.z = withWhole(turn.z, addScaled(whole(turn.z), sizeOfWingDrop(turn.x), WING_DROP_SHIFT, toTheLeft));
}

/**
 * 63 less the top byte of the rate of pitch, so a wing drops hardest in a gentle stall. Inverting six bits does
 * that subtraction in one instruction.
 */
function sizeOfWingDrop(pitchRate: number): number {
  const topByte = whole(whole(pitchRate));
  return topByte ^ 0b111111;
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
    z: negate16Bit(doubled(whole(turn.z))),
  };
}

/** How fast the tail moves through the air as the plane turns. */
function swingOfTail(turnRate: number): number {
  return whole(multiply8x16(doubled(whole(turnRate)), TAIL_ARM));
}
