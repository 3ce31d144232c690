// Our church, stored afresh with its anchor some way off to the west. It is meant to stay where it is.

import { OBJECT_COUNT, ObjectId, type World } from '../../../../engine/game/index.ts';
import { ACORNSVILLE, lineEnds, offsetFromAnchor } from '../../../../engine/world/index.ts';
import { minus, vec } from '../../../kit/vec.ts';
import { snap, storeOffset } from './offsets.ts';

export const CHURCH_LINES = [172, 173, 174, 175, 176, 177, 178, 179];
const CORNERS = [...new Set(CHURCH_LINES.flatMap((line) => lineEnds(ACORNSVILLE, line)))];

/** The bottom south-west corner, from which all the others can be reached. */
export const CORNERSTONE = CORNERS[0];

/** The church is rebuilt on open ground, which leaves room on the map for its anchor. */
export const SITE = vec(16384, 0, 4096);

export function withAnchorMoved(distance: number, chained: boolean): World {
  const world = structuredClone(ACORNSVILLE);
  const { town } = ObjectId;
  const west = SITE.x - distance;
  [world.xObjectHi[town], world.xObjectLo[town]] = [west >> 8, west];
  [world.zObjectHi[town], world.zObjectLo[town]] = [SITE.z >> 8, SITE.z];
  for (const point of CORNERS) {
    const { x, y, z } = minus(
      offsetFromAnchor(ACORNSVILLE, point),
      offsetFromAnchor(ACORNSVILLE, CORNERSTONE),
    );
    const isLinked = chained && point !== CORNERSTONE;
    world.objectPoints[point] = isLinked ? OBJECT_COUNT + CORNERSTONE : town;
    storeOffset(world, point, snap({ x: isLinked ? x : x + distance, y, z }));
  }
  return world;
}
