// The lake and the river. No object can be very long, so the water is shared among four and joined up by lines.

import { CELL } from '../../game/index.ts';
import { type Cell, type Corner, type Edge, flatSite, path } from '../compiler/shapes.ts';
import { atBridge, eastFoot, westFoot } from './bridge.ts';

/** A round bay, with a neck that runs north to the bridge. */
export function lake(): Edge[] {
  // biome-ignore format: the shore reads best in one piece
  const shore: Cell[] = [[4, 28], [0, 20], [0, 12], [4, 4], [12, 0], [22, 0], [30, 6], [32, 14], [28, 22], [20, 26], [12, 30]];
  const lines = [27, 12, 13, 24, 25, 28, 34, 35, 36, 37, 38, 26];
  return path(lines, 100, [westFoot, ...shore.map(flatSite(3, [70, 99])), eastFoot]);
}

/** Two banks that wind north from the bridge, bend to the east, and close in to a single stream. */
// biome-ignore format: a bank reads best in one piece
export function river(): Edge[] {
  const lower = ([x, z]: Cell): Corner => atBridge(x * CELL, 0, z * CELL);
  const middle = flatSite(4, [84, 192]);
  const upper = flatSite(5, [142, 192]);
  const bank = (...reaches: Cell[][]): Corner[] => [lower, middle, upper].flatMap((at, index) => reaches[index].map(at));

  const outer = bank(
    [[4, 10], [0, 22], [2, 30], [8, 40], [6, 52]],
    [[0, 4], [8, 10], [18, 16], [28, 14], [38, 10], [48, 12]],
    [[0, 8], [12, 10], [24, 4], [36, 6]],
  );
  const inner = bank(
    [[8, 10], [4, 22], [6, 30], [12, 40], [10, 50]],
    [[2, 0], [10, 6], [18, 12], [28, 10], [38, 6], [48, 8]],
    [[0, 4], [12, 6], [24, 2], [36, 4]],
  );
  const [meeting, spring] = [upper([44, 8]), upper([54, 6])];
  return [
    ...path([29, 30, 31, 32, 33, 44, 46, 51, 52, 53, 54, 66, 68, 69, 70, 71, 77], 80, [westFoot, ...outer, meeting, spring]),
    ...path([39, 40, 41, 42, 43, 45, 55, 62, 63, 64, 65, 67, 72, 73, 74, 75], 80, [eastFoot, ...inner, meeting]),
  ];
}
