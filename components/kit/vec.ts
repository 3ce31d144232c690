// Ordinary floating-point vectors, for laying out diagrams. The game's own arithmetic is in the engine.

import { clamp, minus, plus, type Vector } from '../../engine/game/index.ts';

export { clamp, minus, plus };
export type Vec = Vector;

/** A place in a flat drawing. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export function vec(x: number, y: number, z = 0): Vec {
  return { x, y, z };
}

export const ORIGIN = vec(0, 0, 0);

export function times(a: Vec, factor: number): Vec {
  return vec(a.x * factor, a.y * factor, a.z * factor);
}

export function lengthOf(a: Vec): number {
  return Math.hypot(a.x, a.y, a.z);
}

/** The place a given fraction of the way from `a` to `b`. */
export function between(a: Vec, b: Vec, fraction = 0.5): Vec {
  return plus(a, times(minus(b, a), fraction));
}

const FULL_TURN = 65536;

/** Degrees as one of the game's angles, 0 to 65535. */
export function toAngle(degrees: number): number {
  return Math.round((degrees / 360) * FULL_TURN) & (FULL_TURN - 1);
}

/** One of the game's angles in degrees, from −180 up to 180. */
export function toDegrees(angle: number): number {
  return (((angle << 16) >> 16) / FULL_TURN) * 360;
}

function sineAndCosine(angle: number): [number, number] {
  const radians = (angle / FULL_TURN) * 2 * Math.PI;
  return [Math.sin(radians), Math.cos(radians)];
}

/** Turns any number of vectors from the plane's axes to the world's, exactly. `rotation` is as `game.rotation`. */
export function turning(rotation: Vec): (vector: Vec) => Vec {
  const [sinRoll, cosRoll] = sineAndCosine(rotation.z);
  const [sinPitch, cosPitch] = sineAndCosine(rotation.x);
  const [sinYaw, cosYaw] = sineAndCosine(rotation.y);
  return ({ x, y, z }) => {
    const right = x * cosRoll + y * sinRoll;
    const up = y * cosRoll - x * sinRoll;
    const ahead = z * cosPitch - up * sinPitch;
    return vec(
      right * cosYaw + ahead * sinYaw,
      up * cosPitch + z * sinPitch,
      ahead * cosYaw - right * sinYaw,
    );
  };
}

export function turned(vector: Vec, rotation: Vec): Vec {
  return turning(rotation)(vector);
}
