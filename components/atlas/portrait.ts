// A line, point or object in three dimensions, among the rest of its feature.

import { isBullet, LEFT_TAIL, LINE_POINT_COUNT, ObjectId, type World } from '../../engine/game/index.ts';
import { memo } from '../../engine/memo.ts';
import {
  featureOfLine,
  featureOfPoint,
  isTrailPoint,
  lineEnds,
  linesOfObject,
  objectPlaces,
  pointOffset,
  pointPlaces,
} from '../../engine/world/index.ts';
import type { Entry } from '../kit/links/atlas.tsx';
import { ORIGIN, plus, type Vec, vec } from '../kit/vec.ts';

export interface Edge {
  readonly line: number;
  readonly ends: readonly [Vec, Vec];
}

export interface Portrait {
  readonly edges: readonly Edge[];
  /** The lines that are the subject. The other edges are their setting. */
  readonly lit: readonly number[];
  /** Where the subject is, if it is a point or an object. */
  readonly spot?: Vec;
}

/** The horizon's points have no place on the map, so they are given as a level pilot has them. */
const HORIZON: Readonly<Record<number, Vec>> = {
  31: vec(-4096, 0, 10240),
  30: vec(0, 0, 10240),
  32: vec(4096, 0, 10240),
};

/** Nor have the trails', which are given from the left tail, as the guns lay them out. */
function trailCorner(world: World, point: number): Vec {
  const [length, gap] = [1, 2].map((step) => pointOffset(world, LEFT_TAIL.point + step).feet);
  return [ORIGIN, length, gap, plus(length, gap)][point - LEFT_TAIL.point];
}

/** Where a point is, with a group at its first place. */
export function placeOfPoint(world: World, point: number): Vec | undefined {
  if (isTrailPoint(point)) return trailCorner(world, point);
  const [place] = pointPlaces(world, point);
  return HORIZON[point] ?? place;
}

export function placeOfObject(world: World, object: number): Vec {
  if (isBullet(object)) return trailCorner(world, LEFT_TAIL.point + object - ObjectId.firstBullet);
  return objectPlaces(world, object)[0];
}

export function edgesOf(world: World, lines: readonly number[]): Edge[] {
  return lines
    .filter((line) => line < world.numberOfLines[0])
    .flatMap((line): Edge[] => {
      const [from, to] = lineEnds(world, line).map((point) => placeOfPoint(world, point));
      return from && to ? [{ line, ends: [from, to] }] : [];
    });
}

function linesAround(world: World, line: number): readonly number[] {
  const feature = featureOfLine(line, world);
  // The dashes make no sense without the outline, and the outline is bare without them.
  if (feature?.kind === 'runway') return [1, 5].flatMap((first) => featureOfLine(first)?.lines ?? []);
  return feature?.lines ?? [line];
}

function portray(world: World, { kind, id }: Entry): Portrait | undefined {
  if (kind === 'line') return { edges: edgesOf(world, linesAround(world, id)), lit: [id] };
  if (kind === 'object') {
    const lit = linesOfObject(world, id);
    if (lit.length === 0) return undefined;
    const spot = placeOfObject(world, id);
    if (isBullet(id)) return { edges: edgesOf(world, linesAround(world, lit[0])), lit: [], spot };
    return { edges: edgesOf(world, lit), lit, spot };
  }
  if (id >= LINE_POINT_COUNT) {
    const object = id - LINE_POINT_COUNT;
    const whole = isBullet(object) ? undefined : portray(world, { kind: 'object', id: object });
    return whole && { ...whole, lit: [] };
  }
  const runwayLine = id === 5 ? 1 : undefined;
  const line = id in HORIZON ? 0 : (featureOfPoint(world, id)?.lines[0] ?? runwayLine);
  if (line === undefined) return undefined;
  return { edges: edgesOf(world, linesAround(world, line)), lit: [], spot: placeOfPoint(world, id) };
}

/** Nothing, for an ID that is unused or holds a vector of the engine's own. */
export const portraitOf = memo(portray);
