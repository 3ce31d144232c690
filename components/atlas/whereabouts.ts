// Everywhere on the map that a line, point or object can be.

import { CELL, isBullet, LINE_POINT_COUNT, ObjectId, type World } from '../../engine/game/index.ts';
import { isAlien, objectOfPoint, objectPlaces, objectPosition } from '../../engine/world/index.ts';
import type { Entry } from '../kit/links/atlas.tsx';
import { minus, plus, type Vec, vec } from '../kit/vec.ts';
import { placeOfObject, portraitOf } from './portrait.ts';

/** The subject in one of its places. */
export interface Sighting {
  readonly strokes: readonly (readonly Vec[])[];
  readonly spot?: Vec;
}

export function objectOf(world: World, { kind, id }: Entry): number | undefined {
  if (kind === 'object') return id;
  if (kind === 'line') return objectOfPoint(world, world.lineStartPointId[id]);
  return id < LINE_POINT_COUNT ? objectOfPoint(world, id) : id - LINE_POINT_COUNT;
}

/** An alien takes the cell of whichever field it has landed in, and a shot has no place until it is fired. */
export function anchorsOf(world: World, object: number): Vec[] {
  if (isBullet(object)) return [];
  if (!isAlien(object)) return objectPlaces(world, object);
  return Array.from({ length: ObjectId.lastField - ObjectId.firstField + 1 }, (_, index) => {
    const { x, z } = objectPosition(world, ObjectId.firstField + index);
    return vec(x - (x % CELL), 0, z - (z % CELL));
  });
}

export function sightingsOf(world: World, entry: Entry): Sighting[] {
  const [object, portrait] = [objectOf(world, entry), portraitOf(world, entry)];
  if (object === undefined || !portrait) return [];
  const { edges, lit, spot } = portrait;
  return anchorsOf(world, object).map((anchor) => {
    const move = (place: Vec): Vec => plus(place, minus(anchor, placeOfObject(world, object)));
    const strokes = edges.filter(({ line }) => lit.includes(line)).map(({ ends }) => ends.map(move));
    return { strokes, spot: spot && move(spot) };
  });
}

export function cornersOf({ strokes, spot }: Sighting): Vec[] {
  return [...strokes.flat(), ...(spot ? [spot] : [])];
}
