// Objects 6 to 9 are groups: each is one shape, a tree or a hill, that can stand in any of eight places.

import type { Game } from '../game.ts';
import { isGroup, ObjectId } from '../ids.ts';
import { isObjectInRange, moveToCell } from './range.ts';
import type { ObjectReason } from './reasons.ts';

export const GROUP_SIZE = 8;

/** Tries each of a group's places in turn, and stops at the first that is in range, even if another is nearer. */
export function findGroupMember(game: Game, object: number, point: number): ObjectReason | null {
  for (let tries = 0; tries < GROUP_SIZE; tries++) {
    const member = game.objectGroup[object - ObjectId.firstGroup];
    moveToCell(game, object, game.world.xGroupObjectHi[member], game.world.zGroupObjectHi[member]);
    if (isObjectInRange(game, object, point)) return null;
    nextObjectGroup(game, object);
  }
  return 'noGroupMemberNear';
}

/**
 * Picks the next of the eight places on the map where a tree or a hill can stand. Returns false, and does nothing,
 * for any other object.
 *
 * It is called when the current place is out of range, and also when it has fallen behind the pilot, so that a
 * tree which has been passed gives way to one that may lie ahead. The object itself moves only when
 * SetObjectCoords next looks at it.
 *
 * @routine
 */
export function nextObjectGroup(game: Game, object: number): boolean {
  if (!isGroup(object)) return false;
  const group = object - ObjectId.firstGroup;
  game.objectGroup[group] = GROUP_SIZE * group + ((game.objectGroup[group] + 1) % GROUP_SIZE);
  return true;
}
