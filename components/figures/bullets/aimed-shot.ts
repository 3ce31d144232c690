// A shot fired at any attitude and speed, taken apart into FireGuns' twelve steps.

import type { Game } from '../../../engine/game.ts';
import { midAir } from '../../../engine/inspect/mid-air.ts';
import type { Call, Write } from '../../../engine/inspect/recorder.ts';
import type { Scenario } from '../../../engine/inspect/scenario.ts';
import { callAt, stateAfter, stateBefore, traceFrame, writesOf } from '../../../engine/inspect/trace.ts';
import { unsigned16 } from '../../../engine/maths/numbers.ts';
import type { World } from '../../../engine/world/tables.ts';
import { flight } from '../../flights.ts';
import { formatDegrees } from '../../format.ts';
import { type Vec, vec } from '../../views/vec.ts';

/** Angles in 256ths of a turn, which is the high byte of the game's own. */
export interface Aim {
  readonly pitch: number;
  readonly heading: number;
  readonly roll: number;
  /** The high byte of the forward speed: whole feet a frame. */
  readonly speed?: number;
}

export const FIRING_PLACE = vec(20000, 4000, 20000);
export const FIRING_FRAME = 1;
export const USUAL_SPEED = 19;

export function rotationOf({ pitch, heading, roll }: Aim): Vec {
  return vec(unsigned16(pitch * 256), unsigned16(heading * 256), unsigned16(roll * 256));
}

export function formatAngle(highByte: number): string {
  return formatDegrees((highByte * 360) / 256);
}

/** FireGuns uses the matrix that the frame before left, so the plane is posed for one frame and fires in the next. */
export function aimedScenario(aim: Aim): Scenario {
  const { x, y, z } = rotationOf(aim);
  const pose = { ...midAir({ ...FIRING_PLACE, heading: y }), xRotation: x, zRotation: z };
  const zVelocityP = 256 * (aim.speed ?? USUAL_SPEED);
  return {
    seed: 1,
    steps: [
      { frames: 1, passes: 60, set: pose },
      { frames: 1, keys: ['fire'], set: { ...pose, zVelocityP } },
      { frames: 45 },
    ],
  };
}

export interface FiringStep {
  readonly call: Call;
  readonly before: Game;
  readonly after: Game;
  readonly writes: readonly Write[];
}

/** The call of FireGuns in a frame, step by step. Steps count from 1. */
export function firingIn(
  scenario: Scenario,
  world: World,
  frame = FIRING_FRAME,
): (step: number) => FiringStep {
  const trace = traceFrame(flight(scenario, world), frame);
  const steps = callAt(trace, { routine: 'FireGuns' })?.children ?? [];
  return (step) => {
    const call = steps[step - 1];
    return {
      call,
      before: stateBefore(trace, call),
      after: stateAfter(trace, call),
      writes: writesOf(trace, call),
    };
  };
}

/** The steps that figures single out. */
export const Step = { aimVelocity: 1, rotateVelocity: 2, last: 12 } as const;
