// Rules 2, 3 and 5: the IDs that the engine has spoken for.

import {
  hangsFromObject,
  isBullet,
  isTrail,
  LINE_POINT_COUNT,
  Line,
  ObjectId,
  Point,
  parentPointOf,
  TRAIL_ENDS,
  type World,
} from '../../game/index.ts';
import { alienExplodedAt, isAlien } from '../aliens.ts';
import {
  allLines,
  hasChain,
  isTrailPoint,
  lineEnds,
  linesOfPoint,
  objectOfPoint,
  pointChain,
  usedPoints,
} from '../geometry.ts';
import { type Finding, finding } from './finding.ts';

/** The ends that the engine expects of a line, if it expects any. */
function fixedEnds(line: number): [number, number] | undefined {
  if (line === Line.horizon) return [Point.horizonLeft, Point.horizonCentre];
  if (line < Line.firstDash) return [line, (line % 4) + 1];
  if (line <= Line.lastDash) return [2 * line - 4, 2 * line - 3];
  if (isTrail(line)) return line === Line.leftTrail ? [95, 96] : [97, 98];
  return undefined;
}

/** True if a point is the world's to use as it likes. */
export function isFreePoint(point: number): boolean {
  return hasChain(point) && !isTrailPoint(point);
}

/** Rule 2: the horizon, the runway and the bullet trails join the points that the engine places for them. */
export function* checkFixedLines(world: World): Generator<Finding> {
  for (const id of allLines(world)) {
    const [ends, expected] = [lineEnds(world, id), fixedEnds(id)];
    if (expected && String(ends) !== String(expected)) {
      const fault = `runs from point ${ends.join(' to ')}, but must run from ${expected.join(' to ')}`;
      yield finding(2, { kind: 'line', id }, fault);
    }
  }
  for (const { point: id, object } of TRAIL_ENDS) {
    if (world.objectPoints[id] !== object) {
      yield finding(
        2,
        { kind: 'point', id },
        `is an end of a bullet trail, so must hang from object ${object}`,
      );
    }
  }
}

/** Rule 3: nothing else uses those points, and the points that explode belong to their aliens. */
export function* checkReservedPoints(world: World): Generator<Finding> {
  for (const id of allLines(world).filter((line) => !fixedEnds(line))) {
    for (const end of new Set(lineEnds(world, id))) {
      const why =
        end < LINE_POINT_COUNT ? 'which the engine reserves' : 'but no line may use a point above 215';
      if (!isFreePoint(end)) yield finding(3, { kind: 'line', id }, `ends at point ${end}, ${why}`);
    }
  }
  for (const id of usedPoints(world).filter(isFreePoint)) {
    const parent = parentPointOf(world, id);
    if (!hangsFromObject(world, id) && !isFreePoint(parent)) {
      yield finding(3, { kind: 'point', id }, `hangs from point ${parent}, which the engine reserves`);
    }
    const [alien, object] = [alienExplodedAt(id), objectOfPoint(world, id)];
    if (alien !== undefined && object !== undefined && object !== alien) {
      yield finding(
        3,
        { kind: 'point', id },
        `explodes with object ${alien}, but belongs to object ${object}`,
      );
    }
  }
}

/** An alien's shape is its exploding points, and any others that a line joins to them. */
function isPartOfAlien(world: World, point: number, alien: number): boolean {
  const neighbours = linesOfPoint(world, point).flatMap((line) => lineEnds(world, line));
  return neighbours.some((end) => alienExplodedAt(end) === alien);
}

/** Rule 5: scenery keeps off the objects that the engine moves, or builds in a way of its own. */
export function* checkReservedObjects(world: World): Generator<Finding> {
  const reported = new Set<number>();
  for (const end of allLines(world).flatMap((line) => lineEnds(world, line))) {
    const chain = pointChain(world, end);
    const object = objectOfPoint(world, end);
    // A chain through a reserved point has broken rule 3 already.
    if (object === undefined || !chain.every(isFreePoint)) continue;
    const reserved = isAlien(object)
      ? !isPartOfAlien(world, end, object)
      : object <= ObjectId.runway || isBullet(object);
    if (reserved && !reported.has(end)) {
      reported.add(end);
      yield finding(5, { kind: 'point', id: end }, `is scenery, but belongs to reserved object ${object}`);
    }
  }
}
