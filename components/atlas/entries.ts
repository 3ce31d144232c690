// The things that the atlas has an entry for: their names, and their permanent addresses.

import { OBJECT_COUNT, POINT_COUNT, type World } from '../../engine/game/index.ts';
import { memo } from '../../engine/memo.ts';
import { lineName, objectName, pointName } from '../../engine/world/index.ts';
import type { Entry, EntryKind } from '../kit/links/atlas.tsx';

/** How many there are of a kind. Their IDs count from 0. */
export function countOf(world: World, kind: EntryKind): number {
  return { line: world.numberOfLines[0], point: POINT_COUNT, object: OBJECT_COUNT }[kind];
}

export function allEntries(world: World, kind: EntryKind): Entry[] {
  return Array.from({ length: countOf(world, kind) }, (_, id) => ({ kind, id }));
}

export function exists(world: World, { kind, id }: Entry): boolean {
  return Number.isInteger(id) && id >= 0 && id < countOf(world, kind);
}

/** "Line 56". */
export function titleOf({ kind, id }: Entry): string {
  return `${kind[0].toUpperCase()}${kind.slice(1)} ${id}`;
}

/** "Tree". */
export const nameOf = memo((world: World, { kind, id }: Entry): string => {
  if (kind === 'point') return pointName(world, id);
  return kind === 'line' ? lineName(id, world) : objectName(id, world);
});
