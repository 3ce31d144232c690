import { isTail } from '../bullets/trails.ts';
import type { Game } from '../game.ts';
import { setPointCoords } from '../geometry/rotation.ts';
import { isGroup, ObjectId } from '../ids.ts';
import { wrap16 } from '../maths/numbers.ts';
import { findActiveAlien, findDormantAlien } from './aliens.ts';
import { findGroupMember } from './groups.ts';
import { isObjectInRange } from './range.ts';
import type { ObjectReason } from './reasons.ts';

/** The bits of an object's entry in `objectStatus`. */
export const ObjectStatus = { examined: 64, visible: 128 } as const;

export function isExamined(game: Game, object: number): boolean {
  return (game.objectStatus[object] & ObjectStatus.examined) !== 0;
}

/**
 * Consults this frame's verdict on an object. "Visible" means only that it is in range; it may be behind.
 *
 * @test
 */
export function isObjectVisible(game: Game, object: number): boolean {
  return (game.objectStatus[object] & ObjectStatus.visible) !== 0;
}

/**
 * Decides whether an object is in range and, if it is, works out its anchor: its position in camera space.
 *
 * The cheap test comes first. Subtracting the plane's position gives the way to the object along the world's
 * axes, and most objects are too far off along one of them. Only what passes is rotated by matrix 1. The verdict
 * goes into `objectStatus`, so that the object's other lines need not ask again in this frame.
 *
 * A tree, a hill or a dormant alien is one shape that stands in for eight, and for those it first searches for
 * a place that is in range.
 *
 * Quirk: the corners of the range's cube are further away than 16 bits can say. An object there is in range,
 * but overflows as it is rotated, and is hidden all the same.
 *
 * Quirk: the search for a dormant alien does not check that it is alive. One that has been shot turns up again
 * as a ghost, at the position of "field 255".
 *
 * @routine
 */
export function setObjectCoords(game: Game, object: number, point: number): ObjectReason | null {
  let reason = bringIntoRange(game, object, point);
  if (!reason && setPointCoords(game, point, game.matrix1).overflow) reason = 'anchorOverflow';
  game.objectStatus[object] |= ObjectStatus.examined | (reason ? 0 : ObjectStatus.visible);
  return reason;
}

function bringIntoRange(game: Game, object: number, point: number): ObjectReason | null {
  if (isGroup(object)) return findGroupMember(game, object, point);
  if (object === ObjectId.dormantAlien) return findDormantAlien(game, point);
  if (object >= ObjectId.firstFeeder && object <= ObjectId.attacker && !findActiveAlien(game, object)) {
    return 'noAlien';
  }
  if (isTail(object) && isUnderground(game.object.y[object])) return 'bulletUnderground';
  return isObjectInRange(game, object, point) ? null : 'objectTooFar';
}

/**
 * An object's height is unsigned, but this reads it as signed.
 *
 * @test
 */
function isUnderground(height: number): boolean {
  return wrap16(height) < 0;
}
