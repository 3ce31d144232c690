// A hill is three ridges that fall from a peak. Each of the two kinds stands towards every corner of the map.

import { type Cell, type Edge, fan, site } from '../compiler/shapes.ts';

const RANGE = 96;
const LINE_RANGE = 120;

export function lowHill(): Edge[] {
  // biome-ignore format: one list of places
  const places: Cell[] = [[26, 30], [222, 46], [22, 226], [218, 240]];
  const at = site(8, [0, 0, 0], RANGE, places);
  return fan(189, LINE_RANGE, at(448, 128, 512), [at(0, 0, 1024), at(512, 0, 0), at(1024, 0, 512)]);
}

export function highHill(): Edge[] {
  // biome-ignore format: one list of places
  const places: Cell[] = [[38, 14], [238, 8], [36, 208], [230, 202]];
  const at = site(9, [0, 0, 0], RANGE, places);
  return fan([76, 150, 192], LINE_RANGE, at(512, 256, 640), [
    at(0, 0, 0),
    at(1152, 0, 512),
    at(640, 0, 1280),
  ]);
}
