// The lines, points and objects whose numbers are written into the program, and so are the same in every world.

import { LINE_POINT_COUNT, OBJECT_COUNT, type World } from './tables.ts';

export const Line = {
  horizon: 0,
  firstDash: 5,
  /** Its `maxLineDistance` serves for all seven dashes. */
  dashRange: 10,
  lastDash: 11,
  /** Its `maxLineDistance` is the range of the guns. */
  leftTrail: 60,
  rightTrail: 61,
} as const;

export const Point = {
  /** Working space for the radar and the hit test. */
  scratch: 0,
  horizonCentre: 30,
  horizonLeft: 31,
  horizonRight: 32,
  /** The four from here up belong to the flight model. */
  force: 252,
  noseWeight: 253,
  attitudeChange: 254,
  airflow: 255,
} as const;

export const ObjectId = {
  /** Working space for the hit test. */
  probe: 0,
  runway: 1,
  bridge: 2,
  firstGroup: 6,
  lastGroup: 9,
  firstBullet: 12,
  lastBullet: 15,
  firstField: 16,
  lastField: 29,
  dormantAlien: 30,
  firstFeeder: 31,
  secondFeeder: 32,
  attacker: 33,
  town: 34,
} as const;

/** The point that holds an object's position as the pilot sees it. */
export function anchorOf(object: number): number {
  return LINE_POINT_COUNT + object;
}

/** True if the point is at the top of its chain, so that its entry in `objectPoints` names an object. */
export function hangsFromObject(world: World, point: number): boolean {
  return world.objectPoints[point] < OBJECT_COUNT;
}

/** The point that this one hangs from, given that it does not hang from an object. */
export function parentPointOf(world: World, point: number): number {
  return world.objectPoints[point] - OBJECT_COUNT;
}

export function isGroup(object: number): boolean {
  return object >= ObjectId.firstGroup && object <= ObjectId.lastGroup;
}

export function isBullet(object: number): boolean {
  return object >= ObjectId.firstBullet && object <= ObjectId.lastBullet;
}

export function isTrail(line: number): boolean {
  return line === Line.leftTrail || line === Line.rightTrail;
}
