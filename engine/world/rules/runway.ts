// Rules 4, 10 and 11: the runway and the guns, whose sizes the engine half knows already.

import { CELL, Line, ObjectId, START, TARMAC, type Vector, type World, ZERO } from '../../game/index.ts';
import { isAlien } from '../aliens.ts';
import { AXES } from '../axes.ts';
import { objectOfPoint, objectPlaces, objectPosition, pointOffset, usedPoints } from '../geometry.ts';
import { pointPlaces } from '../segments.ts';
import { type Finding, finding, formatTriple } from './finding.ts';

export const DASHES_WORKING_POINT = 21;

/** Rule 4: point 21 is scribbled on whenever the dashes are in range, so its object must be out of range by then. */
export function* checkPoint21(world: World): Generator<Finding> {
  const object = objectOfPoint(world, DASHES_WORKING_POINT);
  if (object === undefined || !usedPoints(world).includes(DASHES_WORKING_POINT)) return;
  // The dashes need corners 1 and 3 inside a cube that turns with the plane, and so reaches √2 times as far at an angle.
  const reach = CELL * (world.maxObjDistance[object] + Math.SQRT2 * world.maxLineDistance[Line.dashRange]);
  const corners = [1, 3].flatMap((point) => pointPlaces(world, point));
  const nearRunway = (anchor: Vector): boolean =>
    corners.every((corner) => AXES.every((axis) => Math.abs(corner[axis] - anchor[axis]) < reach));
  if (isAlien(object) || objectPlaces(world, object).some(nearRunway)) {
    const fault = `is overwritten by the runway's dashes, which can be in range together with its object, ${object}`;
    yield finding(4, { kind: 'point', id: DASHES_WORKING_POINT }, fault);
  }
}

function* checkOffset(
  world: World,
  rule: number,
  id: number,
  expected: Vector,
  what: string,
): Generator<Finding> {
  const { feet } = pointOffset(world, id);
  if (formatTriple(feet) !== formatTriple(expected)) {
    const fault = `has the offset ${formatTriple(feet)}, but ${what} should be ${formatTriple(expected)}`;
    yield finding(rule, { kind: 'point', id }, fault);
  }
}

/** Rule 10: the plane starts on the tarmac, and the outline is drawn round it. */
export function* checkRunway(world: World): Generator<Finding> {
  const anchor = objectPosition(world, ObjectId.runway);
  const [east, north] = [START.x - anchor.x, START.z - anchor.z];
  if (anchor.y !== 0 || east < 0 || east >= TARMAC.width || north < 0 || north >= TARMAC.length) {
    const fault = `is at ${formatTriple(anchor)}, so the runway is not under the plane when a game starts`;
    yield finding(10, { kind: 'object', id: ObjectId.runway }, fault);
  }
  yield* checkOffset(world, 10, 2, { ...ZERO, z: TARMAC.length }, 'the length of the runway');
  yield* checkOffset(world, 10, 4, { ...ZERO, x: TARMAC.width }, 'the width of the runway');
}

/** Rule 11: the trails are the usual length, and the same distance to each side of the pilot. */
export function* checkGuns(world: World): Generator<Finding> {
  yield* checkOffset(world, 11, 96, { ...ZERO, z: 256 }, 'the length of a bullet trail');
  yield* checkOffset(world, 11, 97, { ...ZERO, x: 20 }, 'the gap between the guns');
}
