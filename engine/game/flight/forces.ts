import type { Game } from '../game.ts';
import { Point } from '../ids.ts';
import { multiply8x16 } from '../maths/multiply.ts';
import { low, whole, withLow, wrap16, wrap24 } from '../maths/numbers.ts';
import type { Vector } from '../maths/vector.ts';
import { makeSound, Sound } from '../sound.ts';
import type { AirLoads } from './aerodynamics.ts';
import { heightOf } from './position.ts';
import { scaleByAltitude } from './scaling.ts';
import { retractFlapsIfFast } from './switches.ts';

/** The loads on a Spitfire. Forces here are in 256ths of the usual unit. */
export interface ScaledLoads extends AirLoads {
  /** From the elevator, the rudder and the ailerons. */
  readonly controls: Vector;
  /** The roll that a sideslip causes, because the wings slope upwards. */
  readonly slipMoment: number;
  readonly flapsLift: number;
}

/** A home-made floating-point number: a byte, times 2 to the power of `exponent`. */
interface Scaling {
  readonly factor: number;
  readonly exponent: number;
}

/** How strongly each part of the plane answers to the air. Change these, and it is another aeroplane. */
export const SPITFIRE = {
  /** Pitches the nose into the airflow, and damps pitching. */
  tailplane: { factor: 212, exponent: 0 },
  /** Swings the nose into the airflow, and damps yawing. */
  fin: { factor: 201, exponent: -2 },
  /** The wings' resistance to rolling. */
  rollDamping: { factor: 204, exponent: -1 },
  /** The side of the body, which resists a sideslip. */
  fuselage: { factor: 176, exponent: 1 },
  /** The wings' upward slope, which makes a sideslip roll the plane. */
  dihedral: { factor: 40, exponent: -5 },

  /** The power of the three controls: to pitch, to yaw and to roll. */
  elevator: { factor: 255, exponent: -1 },
  rudder: { factor: 141, exponent: -2 },
  ailerons: { factor: 190, exponent: -2 },

  /** These three have their factors in `liftFactor`, `dragFactor` and `flapsLiftFactor`. */
  wing: { exponent: 4 },
  drag: { exponent: 0 },
  flaps: { exponent: 2 },
} as const;

/** On the ground the engine's power is doubled from this throttle up, and again from 11 to 43 mph. */
const TakeOffBoost = { leastThrust: 1024, fromSpeed: 256, toSpeed: 1024 } as const;

/** The propeller loses one unit of push for this much forward speed. */
const SPEED_PER_LOST_PUSH = 16;

/** The game's speed limit: 519 mph on the dial's scale. */
const TOP_SPEED = 12288;
/** About 1.35 g, which beats gravity. */
const OVERSPEED_BRAKE = -5632;

/**
 * Makes a featureless body fly like a Spitfire, by multiplying each load by a constant of its own.
 *
 * A constant is a byte times a power of two: a home-made floating-point number, good to eight bits whether it is
 * large or small. Three of them are variables, so that a stall, the wheels and the flaps can change them.
 *
 * A pull of 8 g sounds a warning, which the game's manual presents as the wings coming off.
 *
 * Quirk: no damage is recorded. The lift is lost because 8 g is just where it overflows its 24 bits, so a pull of
 * just over 8 g acts as a push of just under.
 *
 * @routine
 */
export function scaleFlightForces(game: Game, air: AirLoads, controls: Vector): ScaledLoads {
  const { moments, liftDrag } = air;
  const lift = shifted(multiply8x16(liftDrag.y, game.liftFactor), SPITFIRE.wing.exponent);
  const overloaded = wrap24(lift) !== lift;
  if (overloaded) makeSound(game, Sound.beep);
  return {
    moments: {
      x: scale(moments.x, SPITFIRE.tailplane),
      y: scale(moments.y, SPITFIRE.fin),
      z: scale(moments.z, SPITFIRE.rollDamping),
    },
    liftDrag: {
      x: scale(liftDrag.x, SPITFIRE.fuselage),
      y: wrap24(lift),
      z: scale(liftDrag.z, { factor: game.dragFactor, exponent: SPITFIRE.drag.exponent }),
    },
    controls: {
      x: scale(controls.x, SPITFIRE.elevator),
      y: scale(controls.y, SPITFIRE.rudder),
      z: scale(controls.z, SPITFIRE.ailerons),
    },
    slipMoment: scale(liftDrag.x, SPITFIRE.dihedral),
    flapsLift: scale(game.yFlapsLift, { factor: game.flapsLiftFactor, exponent: SPITFIRE.flaps.exponent }),
  };
}

/** A load times one of the plane's constants, in 24 bits. */
function scale(load: number, { factor, exponent }: Scaling): number {
  return wrap24(shifted(multiply8x16(load, factor), exponent));
}

/** A number times 2 to a power, which may be negative. */
function shifted(value: number, exponent: number): number {
  return exponent < 0 ? value >> -exponent : value << exponent;
}

/**
 * Adds up the loads and the engine's push. It leaves one force in point 252, and returns one moment, both along
 * the plane's own axes.
 *
 * The propeller pulls less as the plane catches up with its own slipstream. On the ground it is given up to four
 * times its power, which is not physics but shortens the take-off. Past 519 mph a fixed brake takes the place of
 * both thrust and drag, so no dive gets faster and the arithmetic stays in range.
 *
 * Quirk: only the high byte of that brake is written. The low byte is left over from the step before.
 *
 * @routine
 */
export function applyTurnAndThrust(game: Game, loads: ScaledLoads): Vector {
  const { moments, liftDrag, controls } = loads;
  const { x, y, z } = game.point;
  x[Point.force] = wrap16(-whole(liftDrag.x));
  y[Point.force] = wrap16(whole(loads.flapsLift) - whole(liftDrag.y));
  retractFlapsIfFast(game);
  if (game.velocityP.z >= TOP_SPEED) z[Point.force] = withLow(OVERSPEED_BRAKE, z[Point.force]);
  else z[Point.force] = wrap16(pushOfPropeller(game) - whole(liftDrag.z));

  return {
    x: wrap24(moments.x + controls.x + y[Point.noseWeight]),
    y: wrap24(moments.y + controls.y),
    z: wrap24(moments.z + controls.z - loads.slipMoment),
  };
}

/**
 * The engine's forward force.
 *
 * @step
 */
function pushOfPropeller(game: Game): number {
  if (!game.engineStatus) return 0;
  const forwards = game.velocityP.z;
  let power = game.thrust;
  if (game.onGround && game.thrust >= TakeOffBoost.leastThrust) power *= 2;
  if (game.onGround && forwards >= TakeOffBoost.fromSpeed && forwards < TakeOffBoost.toSpeed) power *= 2;
  // Going backwards, only the speed's high byte is cleared, so a little is still lost.
  const loss = Math.floor((forwards < 0 ? low(forwards) : forwards) / SPEED_PER_LOST_PUSH);
  return scaleByAltitude(Math.max(0, power - loss), heightOf(game));
}
