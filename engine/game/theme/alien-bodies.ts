import { ObjectId } from '../ids.ts';
import { BODY_POINTS, objectOfSlot } from './slots.ts';

/** An alien's shape is built this far east and north of its object, out in the middle of its field. */
export const BODY_OFFSET = 1280;

export function isAlien(object: number): boolean {
  return object >= ObjectId.dormantAlien && object <= ObjectId.attacker;
}

/** The alien whose explosion shakes this point, if there is one. */
export function alienExplodedAt(point: number): number | undefined {
  const slot = BODY_POINTS.findIndex(({ first, last }) => point >= first && point <= last);
  return slot < 0 ? undefined : objectOfSlot(slot);
}
