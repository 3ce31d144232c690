// An entry's bytes in the world's tables, and what each one means.

import {
  CELL,
  hangsFromObject,
  isBullet,
  isGroup,
  LINE_POINT_COUNT,
  Line,
  ObjectId,
  parentPointOf,
  type TableName,
  type World,
} from '../../engine/game/index.ts';
import {
  AXES,
  featureOfObject,
  hasChain,
  isAlien,
  isField,
  isRunwayPoint,
  isTrailPoint,
  objectPosition,
  pointOffset,
  usedPoints,
} from '../../engine/world/index.ts';
import { formatNumber } from '../kit/format.ts';
import type { Entry } from '../kit/links/atlas.tsx';

export interface TableEntry {
  readonly table: TableName;
  readonly value: number;
  /** Words, or the entry that the byte names. */
  readonly meaning: string | Entry;
}

type Meanings = Partial<Record<TableName, TableEntry['meaning']>>;

const NOT_USED = 'not used';
const CHANGES = 'changes in play';
const COMPASS = { x: 'east', y: 'up', z: 'north' };
const FROM_PILOT = { x: 'right', y: 'up', z: 'ahead' };

function feet(count: number): string {
  return `${formatNumber(count)} ft`;
}

function rangeOfLine(world: World, line: number): string {
  const range = feet(world.maxLineDistance[line] * CELL);
  if (line === Line.dashRange) return `all dashes show within ${range}`;
  if (line === Line.leftTrail) return `the guns reach ${range}`;
  return line <= Line.lastDash || line === Line.rightTrail ? NOT_USED : `appears within ${range}`;
}

function lineMeanings(world: World, line: number): Meanings {
  return {
    lineStartPointId: { kind: 'point', id: world.lineStartPointId[line] },
    lineEndPointId: { kind: 'point', id: world.lineEndPointId[line] },
    maxLineDistance: rangeOfLine(world, line),
  };
}

/** The runway keeps its length and width in two points, and the guns their trail's length and their gap. */
function hasOffset(point: number): boolean {
  return isRunwayPoint(point) || isTrailPoint(point) ? [2, 4, 96, 97].includes(point) : hasChain(point);
}

function pointMeanings(world: World, point: number): Meanings {
  if (point >= LINE_POINT_COUNT) return {};
  const isUsed = usedPoints(world).includes(point);
  const ways = isTrailPoint(point) ? FROM_PILOT : COMPASS;
  const { digits, scale, feet: lengths } = pointOffset(world, point);
  const [x, y, z] = AXES.map((axis) =>
    isUsed && hasOffset(point)
      ? `${digits[axis]} × ${2 ** scale} = ${feet(lengths[axis])} ${ways[axis]}`
      : NOT_USED,
  );
  const parent: Entry = hangsFromObject(world, point)
    ? { kind: 'object', id: world.objectPoints[point] }
    : { kind: 'point', id: parentPointOf(world, point) };
  return {
    objectPoints: isUsed && hasChain(point) ? parent : NOT_USED,
    xObjectPoint: x,
    yObjectPoint: y,
    zObjectPoint: z !== NOT_USED ? `${z}, and the scale` : z,
  };
}

function objectMeanings(world: World, object: number): Meanings {
  const position = objectPosition(world, object);
  const roams = isBullet(object) || object === ObjectId.attacker || object === ObjectId.probe;
  const hasRange = featureOfObject(object, world) && !isBullet(object);
  const [x, y, z] = AXES.map((axis) => {
    if (roams) return [CHANGES, CHANGES];
    const low = position[axis] % CELL;
    const high = `${feet(position[axis] - low)} ${COMPASS[axis]}`;
    // An alien takes these two bytes from its field, even one with no outline.
    if (!featureOfObject(object, world)) return [isField(object) && axis !== 'y' ? high : NOT_USED, NOT_USED];
    const hops = (isGroup(object) || isAlien(object)) && axis !== 'y';
    return [hops ? CHANGES : high, `and ${feet(low)} more`];
  });
  return {
    xObjectHi: x[0],
    xObjectLo: x[1],
    yObjectHi: y[0],
    yObjectLo: y[1],
    zObjectHi: z[0],
    zObjectLo: z[1],
    maxObjDistance: hasRange ? `in range within ${feet(world.maxObjDistance[object] * CELL)}` : NOT_USED,
  };
}

const MEANINGS = { line: lineMeanings, point: pointMeanings, object: objectMeanings };

export function tableEntriesOf(world: World, { kind, id }: Entry): TableEntry[] {
  return Object.entries(MEANINGS[kind](world, id)).map(([table, meaning]) => ({
    table: table as TableName,
    value: world[table as TableName][id],
    meaning,
  }));
}
