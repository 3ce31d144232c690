import type { World } from '../../../engine/game/tables.ts';
import { hasChain, pointsOfObject, usedPoints } from '../../../engine/world/geometry.ts';
import { renumber } from '../../../engine/world/model/renumber.ts';
import { provingGround } from './proving-ground.ts';

const span = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** The proving ground, with the oddities that the original's tables are known to have, or are allowed. */
export function untidyWorld(): World {
  const world = provingGround();
  if (!usedPoints(world).includes(21)) renumber(world, pointsOfObject(world, 34)[0], 21);
  const used = usedPoints(world);
  let seed = 1983;
  function litter(tables: Uint8Array[], entries: number[]): void {
    for (const table of tables) {
      for (const entry of entries) {
        seed = (seed * 75) % 65537;
        table[entry] = seed;
      }
    }
  }
  const unused = span(0, 215).filter((point) => !used.includes(point));
  const offsets = [world.xObjectPoint, world.yObjectPoint, world.zObjectPoint];
  litter(offsets, [...unused, 1, 3, ...span(5, 19), 30, 31, 95, 98]);
  litter([world.objectPoints], [...unused, ...span(0, 19), 30, 31]);
  litter([world.maxLineDistance], [...span(5, 9), 11, 61]);
  world.maxLineDistance.fill(0, 0, 5);
  const anchors = ['x', 'y', 'z'].flatMap((axis) => [world[`${axis}ObjectLo`], world[`${axis}ObjectHi`]]);
  litter([...anchors, world.maxObjDistance], [0, 10, 11, ...span(12, 15), ...span(35, 39)]);
  for (const point of used.filter(hasChain)) {
    world.xObjectPoint[point] |= 0xa0;
    if (world.zObjectPoint[point] >> 4 === 9) world.zObjectPoint[point] |= 0xf0;
  }
  return world;
}
