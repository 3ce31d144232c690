// Sixteen trees from eight lines. A group's members are at least twice its range apart, so none hides another.
// None is near the town, which with an alien over it all but fills a line buffer.

import { type Cell, type Corner, type Edge, fan, path, site, struts } from '../compiler/shapes.ts';

const RANGE = 40;
const LINE_RANGE = 63;

/** A trunk with three branches that reach upwards. The first stands just east of the runway. */
export function broadleafTree(): Edge[] {
  // biome-ignore format: one list of places
  const places: Cell[] = [[200, 80], [112, 96], [32, 48], [24, 130], [196, 172], [110, 190], [26, 222], [120, 12]];
  const at = site(6, [0, 0, 0], RANGE, places);
  const trunk = (height: number): Corner => at(20, height, 20);
  return struts(56, LINE_RANGE, [
    [trunk(0), trunk(48)],
    [trunk(12), at(0, 32, 0)],
    [trunk(18), at(42, 38, 20)],
    [trunk(28), at(12, 44, 36)],
  ]);
}

/** A taller trunk with three branches that droop from its tip. */
export function firTree(): Edge[] {
  // biome-ignore format: one list of places
  const places: Cell[] = [[73, 133], [4, 52], [90, 40], [172, 36], [156, 126], [240, 130], [70, 214], [160, 210]];
  const at = site(7, [0, 0, 0], RANGE, places);
  const tip = at(16, 56, 16);
  return [
    ...path(47, LINE_RANGE, [at(16, 0, 16), tip]),
    ...fan(48, LINE_RANGE, tip, [at(0, 16, 0), at(32, 16, 12), at(12, 16, 32)]),
  ];
}
