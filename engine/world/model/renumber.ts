// Point 21 is the world's to use only while it is out of sight of the runway's dashes, which overwrite it.
// The original has it in the town, so bringing the town near the runway means finding it another ID.

import { OBJECT_COUNT, type World } from '../../game/index.ts';
import { worldFromJson, worldToJson } from '../json.ts';
import { checkPoint21, DASHES_WORKING_POINT } from '../rules/runway.ts';
import { sparesOf } from './spares.ts';

/** Gives a point another ID, wherever it is mentioned. */
export function renumber(world: World, from: number, to: number): void {
  for (const table of [world.objectPoints, world.xObjectPoint, world.yObjectPoint, world.zObjectPoint]) {
    table[to] = table[from];
  }
  for (const ends of [world.lineStartPointId, world.lineEndPointId]) {
    ends.set(ends.map((end) => (end === from ? to : end)));
  }
  world.objectPoints.set(
    world.objectPoints.map((entry) => (entry === OBJECT_COUNT + from ? OBJECT_COUNT + to : entry)),
  );
}

function isOverwritten(world: World): boolean {
  return [...checkPoint21(world)].length > 0;
}

/** The edited world, with a spare point in place of point 21 if the edit has brought that within the dashes' reach. */
export function clearOfDashes(before: World, edited: World): World {
  if (!isOverwritten(edited) || isOverwritten(before)) return edited;
  const [spare] = sparesOf(edited).points;
  if (spare === undefined) return edited;
  const cleared = worldFromJson(worldToJson(edited));
  renumber(cleared, DASHES_WORKING_POINT, spare);
  return cleared;
}
