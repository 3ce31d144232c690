// Ways to alter a copy of our Acornsville, for tests that need a world with one particular fault.

import { OBJECT_COUNT, type World } from '../../../engine/game/tables.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { pointsOfObject } from '../../../engine/world/geometry.ts';
import { worldFromJson, worldToJson } from '../../../engine/world/json.ts';

export function altered(edit: (world: World) => void): World {
  const world = worldFromJson(worldToJson(ACORNSVILLE));
  edit(world);
  return world;
}

export function hang(world: World, point: number, parent: number): void {
  world.objectPoints[point] = OBJECT_COUNT + parent;
}

/** Puts the first `depth` of the fields' points in one chain, and returns the deepest. */
export function chainFields(world: World, depth: number): number {
  const points = Array.from({ length: 14 }, (_, index) => pointsOfObject(world, 16 + index)).flat();
  world.objectPoints[points[0]] = 16;
  for (let link = 1; link < depth; link++) hang(world, points[link], points[link - 1]);
  for (const point of points.slice(depth)) world.objectPoints[point] = 17;
  return points[depth - 1];
}
