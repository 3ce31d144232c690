// Turns shapes into the twenty tables: gives each corner an ID, a parent, three digits and a scale.

import { CELL, GROUP_SIZE, LINE_POINT_COUNT, OBJECT_COUNT, ObjectId, type World } from '../../game/index.ts';
import { hasChain, MAX_SCALE } from '../geometry.ts';
import { emptyWorld } from '../sizes.ts';
import type { Corner, Edge, Site, Zone } from './shapes.ts';

/** How a corner is stored. With no parent, it hangs from its object. */
export interface Link {
  readonly parent?: Corner;
  readonly depth: number;
  readonly digits: readonly number[];
  readonly scale: number;
}

export type Links = Map<Corner, Link>;

/** The link from a parent at the finest scale that fits, if there is one. */
function linkFrom(corner: Corner, parent: Corner | undefined, depth: number): Link | undefined {
  for (let scale = corner.scale ?? 0; scale <= (corner.scale ?? MAX_SCALE); scale++) {
    const digits = corner.at.map((feet, axis) => (feet - (parent?.at[axis] ?? 0)) / 2 ** scale);
    if (digits.every((digit) => digit === (digit & 15))) return { parent, depth, digits, scale };
  }
  return undefined;
}

/** The link from the anchor if there is one, or else from the corner that makes the shortest chain. */
export function exactLink(corner: Corner, links: Links): Link | undefined {
  let best = corner.parent ? undefined : linkFrom(corner, undefined, 1);
  for (const [other, { depth }] of links) {
    const allowed = corner.parent ? other === corner.parent : other.site === corner.site;
    if (allowed && (!best || depth + 1 < best.depth)) best = linkFrom(corner, other, depth + 1) ?? best;
  }
  return best;
}

/** Hangs each corner from its anchor or from one that is already hung, as `choose` sees fit. */
export function linkCorners(corners: Corner[], choose = exactLink): Links {
  const links: Links = new Map();
  // No offset is negative, so in this order every parent comes before its children.
  const reach = ({ at: [x, y, z] }: Corner): number => x + y + z;
  for (const corner of [...corners].sort((a, b) => reach(a) - reach(b))) {
    const link = choose(corner, links);
    if (!link) {
      throw new Error(
        `Cannot store (${corner.at}) of object ${corner.site.object}: from no parent is it three digits, 0 to 15, times one power of two. Move it onto a coarser grid.`,
      );
    }
    links.set(corner, link);
  }
  return links;
}

/** Numbers the corners in the order given, passing over pinned IDs and point 21, which the runway's dashes overwrite. */
function numberCorners(corners: Corner[]): Map<Corner, number> {
  const isFree = (id: number): boolean =>
    hasChain(id) && id !== 21 && corners.every((corner) => corner.id !== id);
  const free = [...Array(LINE_POINT_COUNT).keys()].filter(isFree);
  return new Map(
    corners.map((corner) => {
      const id = corner.id ?? free.shift();
      if (id === undefined) throw new Error(`Object ${corner.site.object} needs more points than are left.`);
      return [corner, id];
    }),
  );
}

export function storeSite(world: World, { object, anchor, range, places }: Site): void {
  // A byte table keeps only the low eight bits of what it is given.
  [world.xObjectLo[object], world.yObjectLo[object], world.zObjectLo[object]] = anchor;
  [world.xObjectHi[object], world.yObjectHi[object], world.zObjectHi[object]] = anchor.map(
    (feet) => feet / CELL,
  );
  world.maxObjDistance[object] = range;
  for (let member = 0; places && member < GROUP_SIZE; member++) {
    const entry = (object - ObjectId.firstGroup) * GROUP_SIZE + member;
    [world.xGroupObjectHi[entry], world.zGroupObjectHi[entry]] = places[member % places.length];
  }
}

export function storeLinks(
  world: World,
  links: Iterable<[Corner, Link]>,
  idOf: (corner: Corner) => number,
): void {
  for (const [corner, { parent, digits, scale }] of links) {
    const point = idOf(corner);
    world.objectPoints[point] = parent ? OBJECT_COUNT + idOf(parent) : corner.site.object;
    [world.xObjectPoint[point], world.yObjectPoint[point]] = digits;
    world.zObjectPoint[point] = 16 * scale + digits[2];
  }
}

export function storeZones(world: World, zones: Zone[]): void {
  const corners = zones.flatMap(([corner]) => corner);
  world.skillZoneLo.set(corners);
  world.skillZoneHi.set(corners.map((feet) => feet / CELL));
  world.skillZoneSize.set(zones.flatMap(([, size]) => size.map((feet) => feet / 4)));
}

/** `edges` has each line ID once, in any order. `zones` are in the order of the tables. */
export function compileWorld(edges: Edge[], zones: Zone[]): World {
  const world = emptyWorld(edges.length);
  const ends = edges.flatMap(({ from, to }) => [from, to]);
  const corners = [...new Set(ends.flatMap((end) => (end.parent ? [end.parent, end] : [end])))];
  const ids = numberCorners(corners);
  const idOf = (corner: Corner): number => ids.get(corner) ?? 0;

  for (const line of edges.keys()) {
    const edge = edges.find((each) => each.line === line);
    if (!edge) throw new Error(`No edge has line ID ${line}.`);
    world.lineStartPointId[line] = idOf(edge.from);
    world.lineEndPointId[line] = idOf(edge.to);
    world.maxLineDistance[line] = edge.range;
  }
  storeLinks(world, linkCorners(corners), idOf);
  for (const { site } of corners) storeSite(world, site);
  storeZones(world, zones);
  return world;
}
