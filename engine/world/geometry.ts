// Where things are on the map, worked out from the tables in exact arithmetic, for maps, diagrams and checks.
// A place is feet east, up and north. The game itself never does this: it knows a point only as the pilot sees it.

import type { State } from '../game/index.ts';
import {
  type Axis,
  CELL,
  GROUP_SIZE,
  hangsFromObject,
  isGroup,
  LEFT_TAIL,
  LINE_POINT_COUNT,
  mapAxes,
  ObjectId,
  parentPointOf,
  plus,
  RIGHT_HEAD,
  type Vector,
  type World,
  ZERO,
} from '../game/index.ts';

/** The part of a game that moves things about. Without it, everything is where the world's tables put it. */
export type LiveEntries = Pick<State, 'object' | 'objectPoint'>;

/** A point's offset from its parent: `feet` is `digits` times two to the power of `scale`. */
export interface Offset {
  readonly digits: Vector;
  readonly scale: number;
  readonly feet: Vector;
}

/** Larger scales can be stored, but act as this one. */
export const MAX_SCALE = 9;

export function vectorOf(value: (axis: Axis) => number): Vector {
  return { x: value('x'), y: value('y'), z: value('z') };
}

export function pointOffset(world: World, point: number, live?: LiveEntries): Offset {
  const zAndScale = (live?.objectPoint.z ?? world.zObjectPoint)[point];
  const digits = { x: world.xObjectPoint[point] % 16, y: world.yObjectPoint[point] % 16, z: zAndScale % 16 };
  const scale = Math.min(zAndScale >> 4, MAX_SCALE);
  return { digits, scale, feet: mapAxes(digits, (digit) => digit << scale) };
}

/** Points 1 to 19, which the engine builds from a length and a width, whatever their parents are. */
export function isRunwayPoint(point: number): boolean {
  return point >= 1 && point <= 19;
}

export function isTrailPoint(point: number): boolean {
  return point >= LEFT_TAIL.point && point <= RIGHT_HEAD.point;
}

/** True if the point is placed by following its parents: all but the runway's, the horizon's and the engine's own. */
export function hasChain(point: number): boolean {
  return point >= 20 && point < LINE_POINT_COUNT && (point < 30 || point > 32);
}

/**
 * The point, its parent, its parent's parent and so on, up to the one that hangs from an object.
 * A chain that goes round in a circle is given once round.
 */
export function pointChain(world: World, point: number): number[] {
  const chain = [point];
  for (let link = point; hasChain(link) && !hangsFromObject(world, link); ) {
    link = parentPointOf(world, link);
    if (chain.includes(link)) break;
    chain.push(link);
  }
  return chain;
}

/** The object at the top of a point's chain. The horizon's points and the engine's own have none. */
export function objectOfPoint(world: World, point: number): number | undefined {
  const top = pointChain(world, point).pop() ?? point;
  if (isRunwayPoint(top)) return ObjectId.runway;
  return hasChain(top) && hangsFromObject(world, top) ? world.objectPoints[top] : undefined;
}

/** An object's anchor on the map. Ask `objectPlaces` about a group. */
export function objectPosition(world: World, object: number, live?: LiveEntries): Vector {
  if (live) return vectorOf((axis) => live.object[axis][object]);
  return vectorOf((axis) => world[`${axis}ObjectHi`][object] * CELL + world[`${axis}ObjectLo`][object]);
}

/** The anchor of member 0 to 7 of a group. */
export function memberPosition(world: World, object: number, member: number): Vector {
  const entry = (object - ObjectId.firstGroup) * GROUP_SIZE + member;
  const { x, y, z } = objectPosition(world, object);
  return {
    x: world.xGroupObjectHi[entry] * CELL + (x % CELL),
    y,
    z: world.zGroupObjectHi[entry] * CELL + (z % CELL),
  };
}

/** Every different place where an object stands: up to eight for a group, and one for anything else. */
export function objectPlaces(world: World, object: number, live?: LiveEntries): Vector[] {
  if (!isGroup(object)) return [objectPosition(world, object, live)];
  const members = Array.from({ length: GROUP_SIZE }, (_, member) => memberPosition(world, object, member));
  return [...new Map(members.map((place) => [`${place.x} ${place.z}`, place])).values()];
}

/** The corners come from the offsets of points 2 and 4, and point 5 + k is k sixteenths of the way up the middle. */
function runwayOffset(world: World, point: number): Vector {
  const [length, width] = [pointOffset(world, 2).feet, pointOffset(world, 4).feet];
  const along = point > 4 ? (point - 5) / 16 : Number(point === 2 || point === 3);
  const across = point > 4 ? 1 / 2 : Number(point > 2);
  return vectorOf((axis) => along * length[axis] + across * width[axis]);
}

/** How far a point is from its object's anchor: the sum of the offsets along its chain. */
export function offsetFromAnchor(world: World, point: number, live?: LiveEntries): Vector {
  if (isRunwayPoint(point)) return runwayOffset(world, point);
  // The end of a bullet trail is an object in itself. Its point's offset is used only as the guns fire.
  if (isTrailPoint(point)) return ZERO;
  const steps = pointChain(world, point).map((link) => pointOffset(world, link, live).feet);
  return steps.reduce(plus);
}

/** A point on the map, if it has an object. A group's point is at the first member, or else the game's current one. */
export function pointPosition(world: World, point: number, live?: LiveEntries): Vector | undefined {
  const object = objectOfPoint(world, point);
  if (object === undefined) return undefined;
  const anchor = live ? objectPosition(world, object, live) : objectPlaces(world, object)[0];
  return plus(anchor, offsetFromAnchor(world, point, live));
}

/** The IDs of all the world's lines, in order. */
export function allLines(world: World): number[] {
  return Array.from({ length: world.numberOfLines[0] }, (_, line) => line);
}

export function lineEnds(world: World, line: number): [start: number, end: number] {
  return [world.lineStartPointId[line], world.lineEndPointId[line]];
}

/** A line that has been given up. The tables can have no gap, so it stays, as a dot that is never near enough to see. */
export function isSpareLine(world: World, line: number): boolean {
  return !world.maxLineDistance[line] && world.lineStartPointId[line] === world.lineEndPointId[line];
}

/** The lines with at least one end on an object. A line that joins two objects is listed for both. */
export function linesOfObject(world: World, object: number): number[] {
  return allLines(world).filter(
    (line) =>
      !isSpareLine(world, line) && lineEnds(world, line).some((end) => objectOfPoint(world, end) === object),
  );
}

/** The lines that start or end at a point. */
export function linesOfPoint(world: World, point: number): number[] {
  return allLines(world).filter((line) => lineEnds(world, line).includes(point));
}

/** The points that matter, in order: the ends of lines and their ancestors. The other entries may hold anything. */
export function usedPoints(world: World): number[] {
  const ends = allLines(world).flatMap((line) => lineEnds(world, line));
  return [...new Set(ends.flatMap((end) => pointChain(world, end)))].sort((a, b) => a - b);
}

export function pointsOfObject(world: World, object: number): number[] {
  return usedPoints(world).filter((point) => objectOfPoint(world, point) === object);
}
