import type { Game } from '../game.ts';
import { multiply8x16 } from '../maths/multiply.ts';
import { clamp, low, signed, whole, wrap16 } from '../maths/numbers.ts';
import type { Vector } from '../maths/vector.ts';
import { type KeyLogger, Pair } from './key-logger.ts';

/** The stops of the elevator, the rudder and the ailerons. */
export const CONTROL_TRAVEL = { least: -116, greatest: 118 } as const;
/** The most that `thrust` can be. */
export const FULL_THROTTLE = 1280;

/** How long a control's key must be held before the control stops creeping. */
const FRAMES_UNTIL_FAST = 6;
/** How many more steps a control then takes in each frame. */
const EXTRA_STEPS = 3;
/** How far the throttle moves in each frame that its key is held. */
const THROTTLE_STEP = 15;
/** The rudder and the ailerons snap to the centre from this near. */
const SNAP_DISTANCE = 3;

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
  const oneShort = key < 0 && position >= -EXTRA_STEPS && position < 0;
  return key * (oneShort ? EXTRA_STEPS - 1 : EXTRA_STEPS);
}

/** Opens or closes the throttle by one step. */
export function moveThrottle(game: Game, key: number): void {
  if (key !== 0) game.thrust = clamp(game.thrust + THROTTLE_STEP * key, 0, FULL_THROTTLE);
}

/**
 * Converts the positions of the three controls into moments, having first helped the pilot to find the centre.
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

/** Centres a control that has been left nearly there, or whose opposite key has been tapped. */
function centreControl(game: Game, control: number, key: number, oppositeKeyCentres: boolean): void {
  const position = game.controlPosition[control];
  const centres = key === 0 ? Math.abs(position) <= SNAP_DISTANCE : oppositeKeyCentres && key * position < 0;
  if (centres && position !== 0) game.controlPosition[control] = 0;
}

/** Position times pressure. The sign is put on afterwards, so that left and right are rounded alike. */
function controlMoment(position: number, pressure: number): number {
  return wrap16(signed(whole(multiply8x16(pressure, Math.abs(position))), position < 0));
}
