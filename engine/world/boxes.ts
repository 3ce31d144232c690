// Upright boxes on the map: the seven skill zones, and the bounds of a shape.

import { type Axis, CELL, ObjectId, type Vector, type World } from '../game/index.ts';
import { AXES } from './axes.ts';
import { vectorOf } from './geometry.ts';

export interface Box {
  /** The bottom south-west corner. */
  readonly min: Vector;
  /** The top north-east corner. */
  readonly max: Vector;
}

export interface SkillZone extends Box {
  /** Its offset in the three zone tables: 0, 3, 6 and so on to 18. */
  readonly zone: number;
  /** The bridge or the town. The zone is tested only near this object's anchor. */
  readonly object: number;
  readonly name: string;
  /** What being inside does. The bridge's two gaps are holes in its solid zone. */
  readonly effect: 'scores' | 'safe' | 'crash';
}

const ZONES = [
  [ObjectId.bridge, 'Under the bridge', 'scores'],
  [ObjectId.bridge, 'Over the deck', 'safe'],
  [ObjectId.bridge, 'The whole bridge', 'crash'],
  [ObjectId.town, 'First building', 'crash'],
  [ObjectId.town, 'Second building', 'crash'],
  [ObjectId.town, 'Third building', 'crash'],
  [ObjectId.town, 'The street', 'scores'],
] as const;

export function skillZones(world: World): SkillZone[] {
  return ZONES.map(([object, name, effect], index) => {
    const zone = 3 * index;
    const entry = (axis: Axis): number => zone + AXES.indexOf(axis);
    const min = vectorOf((axis) => world.skillZoneHi[entry(axis)] * CELL + world.skillZoneLo[entry(axis)]);
    const max = vectorOf((axis) => min[axis] + 4 * world.skillZoneSize[entry(axis)]);
    return { zone, object, name, effect, min, max };
  });
}

/** The smallest box that holds all the positions. */
export function boundsOf(positions: readonly Vector[]): Box {
  const along = (axis: Axis): number[] => positions.map((position) => position[axis]);
  return {
    min: vectorOf((axis) => Math.min(...along(axis))),
    max: vectorOf((axis) => Math.max(...along(axis))),
  };
}

export function middleOf({ min, max }: Box): Vector {
  return vectorOf((axis) => (min[axis] + max[axis]) / 2);
}

/** True if two boxes overlap or touch. */
export function boxesMeet(a: Box, b: Box): boolean {
  return AXES.every((axis) => a.min[axis] <= b.max[axis] && b.min[axis] <= a.max[axis]);
}
