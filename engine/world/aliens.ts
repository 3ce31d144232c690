// What the engine takes for granted about the four aliens' shapes.

import { ObjectId } from './ids.ts';

/** The first and last of the points that shudder when each alien is hit, by object. */
export const EXPLODING_POINTS: Readonly<Record<number, readonly [first: number, last: number]>> = {
  30: [178, 180],
  31: [183, 186],
  32: [188, 191],
  33: [193, 200],
};

/** An alien stands this many feet east and north of its anchor. */
export const ALIEN_OFFSET = 1280;

/** The scale of a feeding alien's points before it has grown. */
export const SMALLEST_FEEDER_SCALE = 2;

export function isAlien(object: number): boolean {
  return object >= ObjectId.dormantAlien && object <= ObjectId.attacker;
}

/** The alien whose explosion shakes this point, if there is one. */
export function alienExplodedAt(point: number): number | undefined {
  const found = Object.entries(EXPLODING_POINTS).find(([, [first, last]]) => point >= first && point <= last);
  return found && Number(found[0]);
}
