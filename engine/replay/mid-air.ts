// The original can start only on the runway. These changes put a plane in the air, already in balance.

import { Drag, EyeHeight, FULL_TANK, FULL_THROTTLE, high, Lift, unsigned16 } from '../game/index.ts';
import type { Changes } from './flat-state.ts';

/** The balance depends only on the air's pressure, so one pitch and one elevator setting serve at any height. */
const TRIMS = {
  /** 229 mph near the ground. */
  cruise: { pressure: 3590, pitch: 307, elevator: 0, push: 428 },
  /** 130 mph near the ground. */
  slow: { pressure: 1160, pitch: 969, elevator: 28, push: 470 },
} as const;

export interface MidAir {
  /** East, up and north, in feet. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** With 65536 to the circle. Only north, east, south and west are held exactly; the rest drift to the left. */
  readonly heading?: number;
  readonly trim?: keyof typeof TRIMS;
}

/**
 * The `set` for a step that begins in level flight.
 *
 * The matrices and the airspeed are brought up to date by the first frame, so do not fire in that one. The line
 * lists were sorted for the runway, and catch up over the next few frames if those are given many `passes`.
 */
export function midAir({ x, y, z, heading = 0, trim = 'cruise' }: MidAir): Changes {
  const { pressure, pitch, elevator, push } = TRIMS[trim];
  const density = (255 - high(y)) / 256;
  const speed = Math.round(Math.sqrt((8192 * pressure) / density));
  const radians = (heading * 2 * Math.PI) / 65536;
  return {
    xPlane: 256 * x,
    yPlane: 256 * y,
    zPlane: 256 * z,
    xRotation: pitch,
    yRotation: unsigned16(heading),
    zRotation: 0,
    xVelocity: Math.round(256 * speed * Math.sin(radians)) | 0,
    yVelocity: 0,
    zVelocity: Math.round(256 * speed * Math.cos(radians)) | 0,
    xTurn: 0,
    yTurn: 0,
    zTurn: 0,
    elevatorPosition: elevator,
    rudderPosition: 0,
    aileronPosition: 0,
    thrust: Math.min(FULL_THROTTLE, Math.round(push / density + speed / 16)),
    onGround: 0,
    landingStatus: 0,
    engineStatus: 1,
    propellorStatus: 0,
    fuelLevel: FULL_TANK,
    ucStatus: 0,
    yLandingGear: EyeHeight.onBelly,
    flapsStatus: 0,
    brakesStatus: 0,
    liftFactor: Lift.flying,
    dragFactor: Drag.airframe,
    flapsLiftFactor: 0,
  };
}
