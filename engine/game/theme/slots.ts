// The Theme is the shooting game inside the simulator. It has eight aliens, but the world has lines for only four
// alien shapes, so they take turns to wear them. `alienSlot` says who is wearing which.

import { ObjectId } from '../ids.ts';
import { hasTopBit } from '../maths/numbers.ts';
import type { State } from '../state.ts';

export const ALIEN_COUNT = 8;

/** The values of `themeStatus`. In between, it counts the aliens that are still to arrive. */
export const Theme = { off: 255, starting: ALIEN_COUNT, underWay: 0 } as const;

/** The places in `alienSlot`, for objects 30 to 33. */
export const Slot = { dormant: 0, firstFeeder: 1, secondFeeder: 2, attacker: 3 } as const;

/** The milestones of `alienState`. The states between them just count time. */
export const AlienState = {
  dormant: 0,
  waking: 1,
  fed: 22,
  chosenToAttack: 23,
  leftFeedingSlot: 24,
  flying: 27,
  landing: 28,
} as const;

/** In `alienSlot`, no alien; in `alienObjectId`, no field. */
export const NONE = 255;
/** A feeding slot that UpdateAliens has cleared is just as empty, but holds this. */
export const VACATED = 254;

/** The points that make up the body in each slot. */
export const BODY_POINTS: readonly { readonly first: number; readonly last: number }[] = [
  { first: 178, last: 180 },
  { first: 183, last: 186 },
  { first: 188, last: 191 },
  { first: 193, last: 200 },
];

/** The slot of objects 30 to 33. The mask matters only if an experiment starts an explosion with nothing hit. */
export function slotOf(object: number): number {
  return (object - ObjectId.dormantAlien) & 3;
}

export function objectOfSlot(slot: number): number {
  return ObjectId.dormantAlien + slot;
}

export function isEmpty(slotValue: number): boolean {
  return hasTopBit(slotValue);
}

export function isDead(game: State, alien: number): boolean {
  return hasTopBit(game.alienObjectId[alien]);
}

export function isThemeOn(game: State): boolean {
  return !hasTopBit(game.themeStatus);
}
