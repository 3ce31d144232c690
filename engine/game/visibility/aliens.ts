// Nothing else puts an alien on the map. It is moved to its field at the moment when someone looks for it.

import type { Game } from '../game.ts';
import { ObjectId } from '../ids.ts';
import { high } from '../maths/numbers.ts';
import { ALIEN_COUNT, AlienState, isDead, isEmpty, Slot, slotOf, Theme } from '../theme/slots.ts';
import { isObjectInRange, moveToCell } from './range.ts';
import type { ObjectReason } from './reasons.ts';

/** A dead alien's field is "object 255", which the original reads from far beyond the end of its tables. */
export const GHOST_CELL = { x: 112, z: 192 } as const;

function moveToField(game: Game, object: number, alien: number): void {
  const field = game.alienObjectId[alien];
  if (isDead(game, alien)) moveToCell(game, object, GHOST_CELL.x, GHOST_CELL.z);
  else moveToCell(game, object, high(game.object.x[field]), high(game.object.z[field]));
}

/** Offers the one dormant shape to each of the eight aliens in turn, until one of them is in range. */
export function findDormantAlien(game: Game, point: number): ObjectReason | null {
  if (game.themeStatus !== Theme.underWay) return 'noAlien';
  for (let tries = 0; tries < ALIEN_COUNT; tries++) {
    const alien = game.alienSlot[Slot.dormant];
    if (game.alienState[alien] === AlienState.dormant) {
      moveToField(game, ObjectId.dormantAlien, alien);
      if (isObjectInRange(game, ObjectId.dormantAlien, point)) return null;
    }
    game.alienSlot[Slot.dormant] = (alien + 1) % ALIEN_COUNT;
  }
  return 'noGroupMemberNear';
}

/** Returns true if an alien is wearing this object, having put it in its field unless it has taken off. */
export function findActiveAlien(game: Game, object: number): boolean {
  const alien = game.alienSlot[slotOf(object)];
  if (isEmpty(alien)) return false;
  if (game.alienState[alien] >= AlienState.flying) return true;
  if (isDead(game, alien)) return false;
  moveToField(game, object, alien);
  return true;
}
