// The fourteen fields in which aliens land. An alien stands five cells east and north of the anchor, inside the hedge.

import { type Cell, type Edge, flatSite, loop } from '../compiler/shapes.ts';

function field(object: number, lines: number | number[], anchor: Cell, hedge: Cell[]): Edge[] {
  return loop(lines, 125, hedge.map(flatSite(object, anchor)));
}

// biome-ignore format: one field to a row
export function fields(): Edge[] {
  return [
    field(16, 119, [143, 235], [[0, 2], [12, 0], [14, 11], [3, 14]]),
    field(17, 115, [235, 213], [[0, 0], [18, 2], [20, 14], [2, 11]]),
    field(18, 87, [9, 101], [[2, 0], [16, 2], [13, 12], [0, 9]]),
    field(19, 78, [37, 234], [[0, 3], [20, 0], [22, 10], [4, 14]]),
    field(20, 124, [87, 229], [[0, 0], [14, 4], [4, 18]]),
    field(21, 82, [19, 172], [[0, 4], [10, 0], [18, 6], [14, 18], [2, 14]]),
    field(22, [127, 128, 129, 130, 101], [135, 150], [[0, 1], [13, 0], [20, 4], [15, 11], [2, 10]]),
    field(23, 111, [228, 154], [[1, 0], [13, 3], [10, 20], [0, 16]]),
    field(24, 131, [134, 78], [[0, 1], [9, 0], [10, 8], [1, 7]]),
    field(25, [99, 100, 102], [217, 7], [[0, 0], [10, 3], [4, 22]]),
    field(26, 103, [238, 65], [[0, 0], [11, 1], [13, 14], [2, 16]]),
    field(27, 91, [70, 45], [[3, 0], [14, 3], [12, 18], [0, 14]]),
    field(28, 95, [134, 5], [[0, 2], [16, 0], [20, 20], [6, 24]]),
    field(29, 107, [182, 117], [[0, 2], [11, 0], [13, 11], [2, 13]]),
  ].flat();
}
