import type { Game } from '../game.ts';
import { multiply8x16 } from '../maths/multiply.ts';
import { clamp, low, signed, whole, wrap16 } from '../maths/numbers.ts';
import type { Vector } from '../maths/vector.ts';
import { type KeyLogger, Pair } from './key-logger.ts';

export const CONTROL_TRAVEL = { least: -116, greatest: 118 } as const;
export const FULL_THROTTLE = 1280;

const FRAMES_UNTIL_FAST = 6;
const THROTTLE_STEP = 15;

/**
 * Moves the elevator, the rudder or the ailerons. A key is only on or off, so the control creeps at first, for
 * trimming, and then moves four times as fast. Let go, and it stays where it is.
 */
export function moveControl(game: Game, control: number, key: number): void {
  if (key === 0) {
    game.axisChangeRate[control] = FRAMES_UNTIL_FAST;
    return;
  }
  game.axisKeyUsage[control] = low(game.axisKeyUsage[control] + 1);
  // When the count wraps round, its carry leaks into the next sum.
  const strayCarry = game.axisKeyUsage[control] === 0 ? 1 : 0;
  let position = game.controlPosition[control] + key + strayCarry;

  if (game.axisChangeRate[control] > 0) game.axisChangeRate[control]--;
  if (game.axisChangeRate[control] === 0) position += fastStep(position, key);
  game.controlPosition[control] = clamp(position, CONTROL_TRAVEL.least, CONTROL_TRAVEL.greatest);
}

/** Three more steps, but one short when heading away from just below the centre. */
function fastStep(position: number, key: number): number {
  return key < 0 && position >= -3 && position < 0 ? -2 : 3 * key;
}

export function moveThrottle(game: Game, key: number): void {
  if (key !== 0) game.thrust = clamp(game.thrust + THROTTLE_STEP * key, 0, FULL_THROTTLE);
}

/**
 * Turns the positions of the three controls into moments, having first helped the pilot to find the centre.
 *
 * Finding it by keyboard would be hard, so the ailerons and the rudder snap to it when they are close, and a tap
 * of the opposite key stops a roll at once. The elevator is spared, since small settings are how you trim.
 *
 * Each moment is the control's position times the pressure of the air. So the controls go limp as the plane slows,
 * and work in reverse when it slides backwards.
 *
 * @routine
 */
export function applyFlightControl(game: Game, keyLogger: KeyLogger, pressure: number): Vector {
  centreControl(game, Pair.aileron, keyLogger[Pair.aileron], true);
  centreControl(game, Pair.rudder, keyLogger[Pair.rudder], game.onGround !== 0);
  return {
    x: controlMoment(game.controlPosition[Pair.elevator], pressure),
    y: controlMoment(game.controlPosition[Pair.rudder], pressure),
    z: controlMoment(game.controlPosition[Pair.aileron], pressure),
  };
}

function centreControl(game: Game, control: number, key: number, oppositeKeyCentres: boolean): void {
  const position = game.controlPosition[control];
  const centres = key === 0 ? Math.abs(position) <= 3 : oppositeKeyCentres && key * position < 0;
  if (centres && position !== 0) game.controlPosition[control] = 0;
}

function controlMoment(position: number, pressure: number): number {
  return wrap16(signed(whole(multiply8x16(pressure, Math.abs(position))), position < 0));
}
