// Upright boxes on the map: the seven skill zones, and the bounds of a shape.

import { ObjectId } from '../game/ids.ts';
import { CELL, type World } from '../game/tables.ts';
import { type Position, perAxis } from './geometry.ts';

export interface Box {
  /** The bottom south-west corner. */
  readonly min: Position;
  /** The top north-east corner. */
  readonly max: Position;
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
    const min = perAxis((axis) => world.skillZoneHi[zone + axis] * CELL + world.skillZoneLo[zone + axis]);
    const max = perAxis((axis) => min[axis] + 4 * world.skillZoneSize[zone + axis]);
    return { zone, object, name, effect, min, max };
  });
}

/** The smallest box that holds all the positions. */
export function boundsOf(positions: readonly Position[]): Box {
  const along = (axis: number): number[] => positions.map((position) => position[axis]);
  return {
    min: perAxis((axis) => Math.min(...along(axis))),
    max: perAxis((axis) => Math.max(...along(axis))),
  };
}

export function middleOf({ min, max }: Box): Position {
  return perAxis((axis) => (min[axis] + max[axis]) / 2);
}

/** True if two boxes overlap or touch. */
export function boxesMeet(a: Box, b: Box): boolean {
  return a.min.every((low, axis) => low <= b.max[axis] && b.min[axis] <= a.max[axis]);
}
