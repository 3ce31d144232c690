import { whole } from './numbers.ts';

export type Axis = 'x' | 'y' | 'z';

/** One of something for each axis. */
export interface PerAxis<T> {
  x: T;
  y: T;
  z: T;
}

export type Vector = Readonly<PerAxis<number>>;

export const ZERO: Vector = { x: 0, y: 0, z: 0 };

export function plus(a: Vector, b: Vector): Vector {
  return { x: a.x + b.x, y: a.y + b.y, z: a.z + b.z };
}

export function minus(a: Vector, b: Vector): Vector {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

/** Applies one function to all three coordinates. */
export function mapAxes(vector: Vector, change: (coordinate: number) => number): Vector {
  return { x: change(vector.x), y: change(vector.y), z: change(vector.z) };
}

/** A fixed-point vector without its fraction bytes. */
export function wholeParts(vector: Vector): Vector {
  return { x: whole(vector.x), y: whole(vector.y), z: whole(vector.z) };
}

/** Overwrites one of the state's vectors. */
export function assign(target: PerAxis<number>, value: Vector): void {
  target.x = value.x;
  target.y = value.y;
  target.z = value.z;
}
