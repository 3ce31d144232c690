import type { Game } from '../game.ts';
import { isBullet } from '../ids.ts';
import { low, whole, wrap16, wrap24 } from '../maths/numbers.ts';
import { CELL } from '../tables.ts';
import { checkObjDistance } from './distance.ts';

/**
 * Leaves in `point` the way from the plane to an object, and tests it one axis at a time. The first axis to fail
 * ends the test, and the point's later coordinates keep their old values.
 *
 * @test
 */
export function isObjectInRange(game: Game, object: number, point: number): boolean {
  const limit = game.world.maxObjDistance[object];
  const bullet = isBullet(object);

  const east = wrap24(game.object.x[object] - whole(game.plane.x));
  game.point.x[point] = wrap16(east);
  if (!checkObjDistance(east, limit, bullet)) return false;

  const up = wrap24(game.object.y[object] - whole(game.plane.y));
  game.point.y[point] = wrap16(up);
  if (!checkObjDistance(up, limit, bullet)) return false;

  const north = wrap24(game.object.z[object] - whole(game.plane.z));
  game.point.z[point] = wrap16(north);
  return checkObjDistance(north, limit, bullet);
}

/** Moves an object to another cell of the map. Its height, and its place within the cell, stay as they are. */
export function moveToCell(game: Game, object: number, xCell: number, zCell: number): void {
  game.object.x[object] = CELL * xCell + low(game.object.x[object]);
  game.object.z[object] = CELL * zCell + low(game.object.z[object]);
}
