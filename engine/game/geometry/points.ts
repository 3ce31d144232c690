// Reading and writing rows of the point and object tables. The original has a small routine for each way of
// copying these six bytes about (CopyTempToPoint, CopyWorkToPoint and others); here they are assignments.

import type { Game } from '../game.ts';
import { unsigned16, wrap16 } from '../maths/numbers.ts';
import { plus, type Vector } from '../maths/vector.ts';
import type { State } from '../state.ts';

export function readPoint({ point }: State, id: number): Vector {
  return { x: point.x[id], y: point.y[id], z: point.z[id] };
}

export function writePoint({ point }: State, id: number, value: Vector): void {
  point.x[id] = wrap16(value.x);
  point.y[id] = wrap16(value.y);
  point.z[id] = wrap16(value.z);
}

export function readObject({ object }: State, id: number): Vector {
  return { x: object.x[id], y: object.y[id], z: object.z[id] };
}

export function writeObject({ object }: State, id: number, value: Vector): void {
  object.x[id] = unsigned16(value.x);
  object.y[id] = unsigned16(value.y);
  object.z[id] = unsigned16(value.z);
}

/**
 * Sets one point to another plus a vector, and returns true if the sum overflowed 16 bits.
 *
 * It finishes the work of SetObjPointCoords, but is worth having alone. Edges that are parallel stay parallel
 * when they are rotated, so the fourth corner of a rectangle costs three additions and no multiplying.
 *
 * @routine
 */
export function addTempToPoint(game: Game, vector: Vector, from: number, to: number): boolean {
  const { point } = game;
  const x = point.x[from] + vector.x;
  const y = point.y[from] + vector.y;
  const z = point.z[from] + vector.z;
  point.x[to] = wrap16(x);
  point.y[to] = wrap16(y);
  point.z[to] = wrap16(z);
  return wrap16(x) !== x || wrap16(y) !== y || wrap16(z) !== z;
}

/**
 * Moves an object by the vector that is held in a point. This is all the physics that a bullet has.
 *
 * Quirk: nothing checks for overflow, so what leaves one edge of the map comes in at the other, and a height
 * just below the ground is just under 65,536 feet.
 *
 * @routine
 */
export function addPointToObject(game: Game, point: number, object: number): void {
  writeObject(game, object, plus(readObject(game, object), readPoint(game, point)));
}
