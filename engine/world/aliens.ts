import { BODY_POINTS, ObjectId, objectOfSlot } from '../game/index.ts';

export function isAlien(object: number): boolean {
  return object >= ObjectId.dormantAlien && object <= ObjectId.attacker;
}

/** The alien whose explosion shakes this point, if there is one. */
export function alienExplodedAt(point: number): number | undefined {
  const slot = BODY_POINTS.findIndex(({ first, last }) => point >= first && point <= last);
  return slot < 0 ? undefined : objectOfSlot(slot);
}

/** True of the fourteen objects at whose anchors aliens land, with or without an outline. */
export function isField(object: number): boolean {
  return object >= ObjectId.firstField && object <= ObjectId.lastField;
}
