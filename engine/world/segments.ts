// A world's lines as segments on the map, for maps and 3D views.

import type { World } from '../game/index.ts';
import { isBullet, plus, type Vector } from '../game/index.ts';
import { isAlien } from './aliens.ts';
import {
  allLines,
  isSpareLine,
  type LiveEntries,
  lineEnds,
  objectOfPoint,
  objectPlaces,
  offsetFromAnchor,
} from './geometry.ts';

export interface Segment {
  readonly line: number;
  /** The object to which the line's start belongs. */
  readonly object: number;
  /** Which of its object's places this copy stands in. Only a group has more than place 0. */
  readonly place: number;
  readonly from: Vector;
  readonly to: Vector;
}

/**
 * One line on the map: once for each place of a group, and not at all for the horizon.
 * Bullets and aliens are where `live` says. Whether they are in play just now is for the caller to know.
 */
export function lineSegments(world: World, line: number, live?: LiveEntries): Segment[] {
  const [starts, ends] = lineEnds(world, line).map((point) => pointPlaces(world, point, live));
  const object = objectOfPoint(world, world.lineStartPointId[line]);
  if (object === undefined || ends.length === 0) return [];
  return starts.map((from, place) => ({ line, object, place, from, to: ends[place % ends.length] }));
}

/** Every line that stands still: all but the horizon, the bullets and the aliens. */
export function scenerySegments(world: World): Segment[] {
  return allLines(world)
    .filter((line) => !isSpareLine(world, line))
    .flatMap((line) => lineSegments(world, line))
    .filter(({ object }) => !isBullet(object) && !isAlien(object));
}

/** A point on the map, once for each place where its object stands. */
export function pointPlaces(world: World, point: number, live?: LiveEntries): Vector[] {
  const object = objectOfPoint(world, point);
  if (object === undefined) return [];
  const offset = offsetFromAnchor(world, point, live);
  return objectPlaces(world, object, live).map((anchor) => plus(anchor, offset));
}
