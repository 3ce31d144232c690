// Rules 6 to 9: every chain leads, not too far, to an object that the engine can place.

import type { World } from '../../game/index.ts';
import { hangsFromObject, isBullet, parentPointOf, RELATED_POINTS_CAPACITY } from '../../game/index.ts';
import { isAlien } from '../aliens.ts';
import { hasChain, linesOfPoint, objectOfPoint, pointChain, usedPoints } from '../geometry.ts';
import { type Finding, finding } from './finding.ts';

/** A point can be reached only if all its ancestors fit in `relatedPoints`. */
const MAX_DEPTH = RELATED_POINTS_CAPACITY + 1;
/** Half the map. Any further, and a signed 16-bit difference points the wrong way. */
const MAX_OBJECT_DISTANCE = 128;

/** Rule 6: no point is its own ancestor. Each circle is reported once, at its lowest point. */
export function* checkCycles(world: World): Generator<Finding> {
  for (const id of usedPoints(world)) {
    const chain = pointChain(world, id);
    const last = chain[chain.length - 1];
    const comesRound = hasChain(last) && !hangsFromObject(world, last) && parentPointOf(world, last) === id;
    if (comesRound && id === Math.min(...chain)) {
      yield finding(6, { kind: 'point', id }, `is its own ancestor: ${[...chain, id].join(' → ')}`);
    }
  }
}

/** Rule 7: no chain is longer than the engine can climb. */
export function* checkDepths(world: World): Generator<Finding> {
  for (const id of usedPoints(world)) {
    const depth = pointChain(world, id).length;
    if (depth > MAX_DEPTH && objectOfPoint(world, id) !== undefined) {
      yield finding(7, { kind: 'point', id }, `is at depth ${depth}, and the limit is ${MAX_DEPTH}`);
    }
  }
}

/** Rule 8: a parent also ends a line, or else nothing clears the mark that a new game leaves on it. Aliens start out of play. */
export function* checkParents(world: World): Generator<Finding> {
  for (const id of usedPoints(world).filter(hasChain)) {
    const object = objectOfPoint(world, id);
    if (object !== undefined && !isAlien(object) && linesOfPoint(world, id).length === 0) {
      yield finding(
        8,
        { kind: 'point', id },
        'is a parent but ends no line, so it would freeze in front of the pilot',
      );
    }
  }
}

/** The objects whose `maxObjDistance` is read: all that have lines, except the bullets. */
export function rangedObjects(world: World): number[] {
  const objects = new Set(usedPoints(world).flatMap((point) => objectOfPoint(world, point) ?? []));
  return [...objects].filter((object) => !isBullet(object)).sort((a, b) => a - b);
}

/** Rule 9: no object can be seen from more than half the map away. */
export function* checkObjectDistances(world: World): Generator<Finding> {
  for (const id of rangedObjects(world)) {
    const distance = world.maxObjDistance[id];
    if (distance > MAX_OBJECT_DISTANCE) {
      const fault = `has a maxObjDistance of ${distance}, and the limit is ${MAX_OBJECT_DISTANCE}`;
      yield finding(9, { kind: 'object', id }, fault);
    }
  }
}
