// What is left to build with.

import { isGroup, LINE_POINT_COUNT, OBJECT_COUNT, ObjectId, type World } from '../../game/index.ts';
import { memo } from '../../memo.ts';
import { alienExplodedAt, isField } from '../aliens.ts';
import { featureOfObject } from '../features.ts';
import { allLines, isSpareLine, objectOfPoint, usedPoints } from '../geometry.ts';
import { isFreePoint } from '../rules/reserved.ts';
import { DASHES_WORKING_POINT } from '../rules/runway.ts';
import { isSceneryObject } from './model.ts';

export interface Spares {
  readonly lines: readonly number[];
  readonly points: readonly number[];
  readonly objects: readonly number[];
}

/** The engine goes on using the anchors of groups, fields, the bridge and the town, with or without their lines. */
function isPlainObject(object: number): boolean {
  return (
    isSceneryObject(object) &&
    !isGroup(object) &&
    !isField(object) &&
    object !== ObjectId.bridge &&
    object !== ObjectId.town
  );
}

/** JSON and discs hold no names, so a shape on the lake's object and lines would be taken for the lake. */
function namelessFirst(a: number, b: number): number {
  return Number(featureOfObject(a) !== undefined) - Number(featureOfObject(b) !== undefined);
}

export const sparesOf = memo((world: World): Spares => {
  const used = usedPoints(world);
  const occupied = used.map((point) => objectOfPoint(world, point));
  return {
    lines: allLines(world).filter((line) => isSpareLine(world, line)),
    points: [...Array(LINE_POINT_COUNT).keys()].filter(
      (id) =>
        isFreePoint(id) &&
        id !== DASHES_WORKING_POINT &&
        alienExplodedAt(id) === undefined &&
        !used.includes(id),
    ),
    objects: [...Array(OBJECT_COUNT).keys()]
      .filter((id) => isPlainObject(id) && !occupied.includes(id))
      .sort(namelessFirst),
  };
});
