import type { World } from '../../../../engine/game/index.ts';
import { ObjectId } from '../../../../engine/game/index.ts';
import { memo } from '../../../../engine/memo.ts';
import { linesOfObject, objectPosition, pointsOfObject } from '../../../../engine/world/index.ts';
import type { Vec } from '../../../kit/vec.ts';

/** The tip of our church's spire. */
export const SPIRE_TIP = 120;

export interface Town {
  readonly anchor: Vec;
  readonly lines: readonly number[];
  readonly points: readonly number[];
}

export const townOf = memo(
  (world: World): Town => ({
    anchor: objectPosition(world, ObjectId.town),
    lines: linesOfObject(world, ObjectId.town),
    points: pointsOfObject(world, ObjectId.town),
  }),
);

const OBJECT_TABLES = [
  'xObjectHi',
  'xObjectLo',
  'yObjectHi',
  'yObjectLo',
  'zObjectHi',
  'zObjectLo',
  'maxObjDistance',
] as const;

/** The tables that have an entry for each kind of thing, and the town's IDs in them. */
export function townLayers(world: World): { kind: string; ids: readonly number[]; tables: Uint8Array[] }[] {
  const { lines, points } = townOf(world);
  return [
    {
      kind: 'line',
      ids: lines,
      tables: [world.lineStartPointId, world.lineEndPointId, world.maxLineDistance],
    },
    {
      kind: 'point',
      ids: points,
      tables: [world.objectPoints, world.xObjectPoint, world.yObjectPoint, world.zObjectPoint],
    },
    { kind: 'object', ids: [ObjectId.town], tables: OBJECT_TABLES.map((name) => world[name]) },
  ];
}
