// The words in which a world is written. An object is a site, a point is a corner of it, and lines join corners.

import { CELL } from '../../game/index.ts';

/** Feet east, up and north, written as briefly as may be. */
export type Triple = readonly [x: number, y: number, z: number];

export interface Site {
  readonly object: number;
  readonly anchor: Triple;
  /** Its `maxObjDistance`, in cells. */
  readonly range: number;
  /** For a group, the cells in which it stands. */
  readonly places?: readonly Cell[];
}

/** Whole cells east and north. */
export type Cell = readonly [x: number, z: number];

/** The compiler chooses these for a point unless they are given. */
export interface Pins {
  readonly id?: number;
  readonly parent?: Corner;
  readonly scale?: number;
}

export interface Corner extends Pins {
  readonly site: Site;
  /** Feet from the anchor. */
  readonly at: Triple;
}

export interface Edge {
  readonly line: number;
  /** Its `maxLineDistance`, in cells. */
  readonly range: number;
  readonly from: Corner;
  readonly to: Corner;
}

/** A skill zone, as its bottom south-west corner on the map and its size, in feet. */
export type Zone = readonly [corner: Triple, size: Triple];

export type CornerMaker = (x: number, y: number, z: number, pins?: Pins) => Corner;

/** Starts an object, and returns the function that makes its corners. */
export function site(object: number, anchor: Triple, range: number, places?: Cell[]): CornerMaker {
  const own: Site = { object, anchor, range, places };
  return (x, y, z, pins) => ({ site: own, at: [x, y, z], ...pins });
}

/** Starts an object that lies on the ground, and is measured in cells and seen from afar. */
export function flatSite(object: number, [east, north]: Cell): (cell: Cell) => Corner {
  const at = site(object, [east * CELL, 0, north * CELL], 125);
  return ([x, z]) => at(x * CELL, 0, z * CELL);
}

/** Joins each corner to the next, with line IDs that count up from the one given, or are listed one by one. */
export function path(lines: number | number[], range: number, corners: Corner[]): Edge[] {
  return corners.slice(1).map((to, index) => {
    const line = Array.isArray(lines) ? lines[index] : lines + index;
    return { line, range, from: corners[index], to };
  });
}

/** A path that comes back to its start. */
export function loop(lines: number | number[], range: number, corners: Corner[]): Edge[] {
  return path(lines, range, [...corners, corners[0]]);
}

/** Joins each pair of corners, with line IDs given as for a path. */
export function struts(lines: number | number[], range: number, pairs: Corner[][]): Edge[] {
  return pairs.flatMap((pair, index) =>
    path(Array.isArray(lines) ? lines[index] : lines + index, range, pair),
  );
}

/** Joins one corner to each of several. */
export function fan(lines: number | number[], range: number, hub: Corner, tips: Corner[]): Edge[] {
  return struts(
    lines,
    range,
    tips.map((tip) => [hub, tip]),
  );
}
