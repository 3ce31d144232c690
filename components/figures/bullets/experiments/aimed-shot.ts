// A shot fired at any attitude and speed, and FireGuns taken apart into its twelve steps.

import type { Game, World } from '../../../../engine/game/index.ts';
import { mapAxes, unsigned16 } from '../../../../engine/game/index.ts';
import type { Position, Scenario, Step } from '../../../../engine/replay/index.ts';
import { midAir } from '../../../../engine/replay/index.ts';
import type { Call, Write } from '../../../../engine/trace/index.ts';
import { callAt, stateAfter, stateBefore, traceFrame, writesOf } from '../../../../engine/trace/index.ts';
import { formatDegrees } from '../../../kit/format.ts';
import { turned, type Vec, vec } from '../../../kit/vec.ts';
import { flight } from '../../../runtime/flights.ts';

/** Angles are in 256ths of a turn, which is the high byte of the game's own. */
export interface Aim {
  readonly pitch: number;
  readonly heading: number;
  readonly roll: number;
  /** The high byte of the forward speed: whole feet a frame. */
  readonly speed?: number;
  readonly height?: number;
}

export const FIRING_PLACE = vec(20000, 4000, 20000);
export const FIRING_FRAME = 1;
export const USUAL_SPEED = 19;

export function rotationOf({ pitch, heading, roll }: Aim): Vec {
  return mapAxes(vec(pitch, heading, roll), (highByte) => unsigned16(highByte * 256));
}

export function formatAngle(highByte: number): string {
  return formatDegrees((highByte * 360) / 256);
}

/** FireGuns uses the matrix that the frame before left, so the plane is posed for one frame and fires in the next. */
export function aimedScenario(aim: Aim, afterwards: readonly Step[] = [{ frames: 55 }]): Scenario {
  const { speed = USUAL_SPEED, height = FIRING_PLACE.y } = aim;
  const rotation = rotationOf(aim);
  const velocity = mapAxes(turned(vec(0, 0, speed * 65536), rotation), (value) => Math.round(value) | 0);
  const pose = {
    ...midAir({ ...FIRING_PLACE, y: height, heading: rotation.y }),
    xRotation: rotation.x,
    zRotation: rotation.z,
    xVelocity: velocity.x,
    yVelocity: velocity.y,
    zVelocity: velocity.z,
  };
  const firing: Step = { frames: 1, keys: ['fire'], set: { ...pose, zVelocityP: 256 * speed } };
  return { seed: 1, steps: [{ frames: 1, passes: 60, set: pose }, firing, ...afterwards] };
}

export interface FiringStep {
  readonly call: Call;
  readonly position: Position;
  readonly writes: readonly Write[];
  readonly before: Game;
  readonly after: Game;
}

/** The twelve steps of the call of FireGuns in a frame. Their states are worked out only when asked for. */
export function firingIn(scenario: Scenario, world: World, frame = FIRING_FRAME): FiringStep[] {
  const trace = traceFrame(flight(scenario, world), frame);
  return (callAt(trace, { routine: 'FireGuns' })?.children ?? []).map((call) => ({
    call,
    position: { frame, part: 1, routine: call.name },
    writes: writesOf(trace, call),
    get before(): Game {
      return stateBefore(trace, call);
    },
    get after(): Game {
      return stateAfter(trace, call);
    },
  }));
}

/** Where the steps that figures single out come in that list. */
export const StepIndex = { aimVelocity: 0, rotateVelocity: 1, last: 11 } as const;
