// The other entries that an entry leads to.

import { anchorOf, LINE_POINT_COUNT, Point, type World } from '../../engine/game/index.ts';
import {
  featureOfLine,
  lineEnds,
  linesOfObject,
  linesOfPoint,
  objectOfPoint,
  pointChain,
  pointsOfObject,
  usedPoints,
} from '../../engine/world/index.ts';
import type { Entry, EntryKind } from '../kit/links/atlas.tsx';
import { exists } from './entries.ts';

export interface Relatives {
  readonly title: string;
  readonly kind: EntryKind;
  readonly ids: readonly number[];
}

/** A point, its parents, and the object at the top. */
function chainOf(world: World, point: number): Entry[] {
  const object = objectOfPoint(world, point);
  const points = pointChain(world, point).map((id): Entry => ({ kind: 'point', id }));
  return object === undefined ? [] : [...points, { kind: 'object', id: object }];
}

/** One for a point, and one for each end of a line. An unused point's parent may be anything, so it has none. */
export function chainsOf(world: World, { kind, id }: Entry): Entry[][] {
  const points = { line: lineEnds(world, id), point: usedPoints(world).includes(id) ? [id] : [], object: [] }[
    kind
  ];
  return points.map((point) => chainOf(world, point)).filter(({ length }) => length > 0);
}

function allRelatives(world: World, { kind, id }: Entry): Relatives[] {
  if (kind === 'line') {
    const ids = featureOfLine(id, world)?.lines.filter((line) => exists(world, { kind, id: line })) ?? [];
    return [{ title: 'Lines of this feature', kind, ids: ids.length > 1 ? ids : [] }];
  }
  if (kind === 'object') {
    return [
      { title: 'Lines', kind: 'line', ids: linesOfObject(world, id) },
      { title: 'Points', kind: 'point', ids: pointsOfObject(world, id) },
      { title: 'The point kept for it', kind: 'point', ids: [anchorOf(id)] },
    ];
  }
  const isAnchor = id >= LINE_POINT_COUNT && id < Point.force;
  return [
    { title: 'Lines that end here', kind: 'line', ids: linesOfPoint(world, id) },
    {
      title: 'Points that hang from it',
      kind,
      ids: usedPoints(world).filter((point) => pointChain(world, point)[1] === id),
    },
    { title: 'Its object', kind: 'object', ids: isAnchor ? [id - LINE_POINT_COUNT] : [] },
  ];
}

export function relativesOf(world: World, entry: Entry): Relatives[] {
  return allRelatives(world, entry).filter(({ ids }) => ids.length > 0);
}
