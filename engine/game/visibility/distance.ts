// A true distance needs three squares and a root. The game tests each axis alone, so its ranges are cubes.

import type { Game } from '../game.ts';
import { readPoint } from '../geometry/points.ts';
import type { Vector } from '../maths/vector.ts';
import { CELL } from '../tables.ts';

function isWithin(distance: number, cells: number): boolean {
  return distance >= -CELL * cells && distance < CELL * cells;
}

/**
 * Tests whether an object is near enough along one of the world's axes. The limit is in units of 256 feet.
 *
 * It takes no multiplication, so it comes before anything is rotated and spares most objects any further work.
 * Bullets always pass, since UpdateBullets has a range of its own for them.
 *
 * @routine
 */
export function checkObjDistance(difference: number, limit: number, bullet: boolean): boolean {
  return bullet || isWithin(difference, limit);
}

/**
 * Tests whether the end of a line is near enough for the line to appear: inside a cube round the plane. The limit
 * is in units of 256 feet.
 *
 * Giving fine detail a small limit and outlines a large one is the game's level of detail.
 *
 * Quirk: the point has already been rotated, so this cube turns with the plane. A line can appear from further
 * off at the side than straight ahead.
 *
 * @routine
 */
export function checkLineDistance(point: Vector, limit: number): boolean {
  return isWithin(point.x, limit) && isWithin(point.y, limit) && isWithin(point.z, limit);
}

export function isPointInRange(game: Game, point: number, line: number): boolean {
  return checkLineDistance(readPoint(game, point), game.world.maxLineDistance[line]);
}
