// A world as plain data that is easy to change: places in feet, with no parents, digits or scales.
//
//   const model = readModel(world);
//   model.points[40].at = [64, 0, 128];
//   compileModel(model);                 every other byte is as it was

import {
  GROUP_SIZE,
  isBullet,
  isGroup,
  minus,
  OBJECT_COUNT,
  ObjectId,
  type Vector,
  type World,
} from '../../game/index.ts';
import { isAlien } from '../aliens.ts';
import { skillZones } from '../boxes.ts';
import type { Cell, Site, Triple, Zone } from '../compiler/shapes.ts';
import {
  allLines,
  lineEnds,
  memberPosition,
  objectOfPoint,
  objectPosition,
  offsetFromAnchor,
  usedPoints,
} from '../geometry.ts';
import { type WorldJson, worldToJson } from '../json.ts';

export interface ModelLine {
  ends: [start: number, end: number];
  /** Its `maxLineDistance`, in cells. */
  range: number;
}

export interface ModelPoint {
  object: number;
  /** Feet from the anchor. */
  at: Triple;
}

export interface WorldModel {
  /** By ID. */
  lines: ModelLine[];
  /** The scenery's points, by ID. The engine has its own ideas about the rest. */
  points: Record<number, ModelPoint>;
  /** By ID. */
  objects: Site[];
  zones: Zone[];
  /** The tables that were read. Whatever the model does not describe is taken from here. */
  readonly tables: WorldJson;
}

export function tripleOf({ x, y, z }: Vector): Triple {
  return [x, y, z];
}

/** True if a world may hang whatever it likes from this object. */
export function isSceneryObject(object: number): boolean {
  return object > ObjectId.runway && !isBullet(object) && !isAlien(object);
}

function readObject(world: World, object: number): Site {
  const cellOf = (_: unknown, member: number): Cell => {
    const { x, z } = memberPosition(world, object, member);
    return [x >> 8, z >> 8];
  };
  return {
    object,
    anchor: tripleOf(objectPosition(world, object)),
    range: world.maxObjDistance[object],
    ...(isGroup(object) && { places: Array.from({ length: GROUP_SIZE }, cellOf) }),
  };
}

/** The world must obey the safety rules. */
export function readModel(world: World): WorldModel {
  const points: WorldModel['points'] = {};
  for (const id of usedPoints(world)) {
    const object = objectOfPoint(world, id);
    if (object !== undefined && isSceneryObject(object))
      points[id] = { object, at: tripleOf(offsetFromAnchor(world, id)) };
  }
  return {
    lines: allLines(world).map((line) => ({
      ends: lineEnds(world, line),
      range: world.maxLineDistance[line],
    })),
    points,
    objects: Array.from({ length: OBJECT_COUNT }, (_, object) => readObject(world, object)),
    zones: skillZones(world).map(({ min, max }) => [tripleOf(min), tripleOf(minus(max, min))]),
    tables: worldToJson(world),
  };
}
