import { type Game, makeSound, Sound } from '../game.ts';
import { Point } from '../ids.ts';
import { multiply8x16 } from '../maths/multiply.ts';
import { low, whole, withLow, wrap16, wrap24 } from '../maths/numbers.ts';
import type { Vector } from '../maths/vector.ts';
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

/** 519 mph on the dial. */
const TOP_SPEED = 12288;
/** About 1.35 g, which beats gravity. */
const OVERSPEED_BRAKE = -5632;

/**
 * Turns a featureless body into a Spitfire, by multiplying each load by a constant of its own.
 *
 * A constant is a byte times a power of two: a home-made floating-point number, good to eight bits whether it is
 * large or small. Three of them are variables, so that a stall, the wheels and the flaps can change them.
 *
 * Quirk: the warning at 8 g is really the lift overflowing its 24 bits. No damage is done, but while it sounds a
 * pull of just over 8 g acts as a push of just under.
 *
 * @routine
 */
export function scaleFlightForces(game: Game, air: AirLoads, controls: Vector): ScaledLoads {
  const { moments, liftDrag } = air;
  const lift = 16 * multiply8x16(liftDrag.y, game.liftFactor);
  if (wrap24(lift) !== lift) makeSound(game, Sound.beep);
  return {
    moments: { x: scale(moments.x, 212, 0), y: scale(moments.y, 201, -2), z: scale(moments.z, 204, -1) },
    liftDrag: { x: scale(liftDrag.x, 176, 1), y: wrap24(lift), z: scale(liftDrag.z, game.dragFactor, 0) },
    controls: { x: scale(controls.x, 255, -1), y: scale(controls.y, 141, -2), z: scale(controls.z, 190, -2) },
    slipMoment: scale(liftDrag.x, 40, -5),
    flapsLift: scale(game.yFlapsLift, game.flapsLiftFactor, 2),
  };
}

function scale(load: number, factor: number, exponent: number): number {
  const product = multiply8x16(load, factor);
  return wrap24(exponent < 0 ? product >> -exponent : product << exponent);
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
  if (game.onGround && game.thrust >= 1024) power *= 2;
  if (game.onGround && forwards >= 256 && forwards < 1024) power *= 2;
  // Going backwards, only the speed's high byte is cleared, so a little is still lost.
  const loss = (forwards < 0 ? low(forwards) : forwards) >> 4;
  return scaleByAltitude(Math.max(0, power - loss), heightOf(game));
}
