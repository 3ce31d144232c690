// Rules 12 to 14: what the pilot sees agrees with what the game tests.

import type { Axis } from '../../game/index.ts';
import { BODY_OFFSET, CELL, ObjectId, SMALLEST_FEEDER_SCALE, type World } from '../../game/index.ts';
import { alienExplodedAt } from '../aliens.ts';
import { type Box, boundsOf, boxesMeet, middleOf, skillZones } from '../boxes.ts';
import { objectPosition, offsetFromAnchor, pointChain, pointOffset, pointsOfObject } from '../geometry.ts';
import { pointPlaces } from '../segments.ts';
import { type Finding, finding, formatTriple } from './finding.ts';

/** The most that a plane in level flight moves in a frame, in feet. */
const LEVEL_STEP = 30;
const LEVEL_AXES = ['x', 'z'] as const;

function boundsOfObject(world: World, object: number): Box {
  return boundsOf(pointsOfObject(world, object).flatMap((point) => pointPlaces(world, point)));
}

/** Rule 12: each zone is where it will be tested, among its object's lines, and too thick to step over. */
export function* checkZones(world: World): Generator<Finding> {
  for (const box of skillZones(world)) {
    const { object, min, max } = box;
    // A zone of no size at all has been taken away.
    if (formatTriple(min) === formatTriple(max)) continue;
    const subject = { kind: 'zone', id: box.zone } as const;
    const anchor = objectPosition(world, object);
    const isTested = (axis: Axis, feet: number): boolean =>
      (((feet >> 8) - (anchor[axis] >> 8) + 5) & 255) < 10;
    if (!LEVEL_AXES.every((axis) => isTested(axis, min[axis]) && isTested(axis, max[axis] - 1))) {
      yield finding(
        12,
        subject,
        `reaches beyond the square of ${10 * CELL} feet round object ${object} in which it is tested`,
      );
    } else if (!boxesMeet(box, boundsOfObject(world, object))) {
      yield finding(12, subject, `is nowhere near the lines of object ${object}`);
    }
    if (max.y === min.y || LEVEL_AXES.some((axis) => max[axis] - min[axis] <= LEVEL_STEP)) {
      yield finding(12, subject, 'is so thin that the plane can step over it');
    }
  }
}

/** The box that a bullet must enter, measured from the anchor, for an alien of this size. */
function weakSpot(size: number): Box {
  const [near, far] = [BODY_OFFSET + 8 * size, BODY_OFFSET + 28 * size];
  return { min: { x: near, y: 0, z: near }, max: { x: far, y: 15 * size, z: far } };
}

/** Rule 13: each alien is drawn round its weak spot, and the feeders grow in step with theirs. */
export function* checkAliens(world: World): Generator<Finding> {
  const root = formatTriple({ x: BODY_OFFSET, y: 0, z: BODY_OFFSET });
  for (let id: number = ObjectId.dormantAlien; id <= ObjectId.attacker; id++) {
    const points = pointsOfObject(world, id).filter((point) => alienExplodedAt(point) === id);
    if (points.length === 0) continue;
    const { x, y, z } = objectPosition(world, id);
    if (id !== ObjectId.attacker && (x % CELL || y || z % CELL)) {
      yield finding(
        13,
        { kind: 'object', id },
        'should have low bytes and a height of 0, to stand in its field',
      );
    }
    const shape = boundsOf(points.map((point) => offsetFromAnchor(world, point)));
    if (!boxesMeet(shape, weakSpot(id === ObjectId.attacker ? 8 : 1))) {
      yield finding(13, { kind: 'object', id }, 'is not drawn round its weak spot');
    }
    if (id !== ObjectId.firstFeeder && id !== ObjectId.secondFeeder) continue;
    for (const point of points) {
      const parent = pointChain(world, point).at(1);
      const onRoot = parent !== undefined && formatTriple(offsetFromAnchor(world, parent)) === root;
      if (!onRoot || pointOffset(world, point).scale !== SMALLEST_FEEDER_SCALE) {
        const fault = `grows, so should hang with scale 2 from a point at ${root}`;
        yield finding(13, { kind: 'point', id: point }, fault);
      }
    }
  }
}

/** Rule 14: the town is where the flying alien comes down. */
export function* checkTown(world: World): Generator<Finding> {
  if (pointsOfObject(world, ObjectId.town).length === 0) return;
  const middle = middleOf(boundsOfObject(world, ObjectId.town));
  const feet = LEVEL_AXES.map((axis) => Math.floor(middle[axis]));
  const [from, to] = [4 * CELL, 9 * CELL];
  if (feet.some((along) => along < from || along >= to)) {
    const fault = `is the town, and has its middle at ${formatTriple(feet)}, but the flying alien lands from ${from} to ${to} feet east and north`;
    yield finding(14, { kind: 'object', id: ObjectId.town }, fault);
  }
}
