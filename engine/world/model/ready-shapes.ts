// Shapes to start from. Each stands a little way from its anchor, so that its points can be pulled every way.

import type { Triple } from '../compiler/shapes.ts';

export interface ReadyShape {
  readonly points: readonly Triple[];
  /** Pairs of indexes into `points`. */
  readonly lines: readonly (readonly [number, number])[];
}

// biome-ignore format: a list to a line
export const READY_SHAPES = {
  hut: {
    points: [[64, 0, 64], [160, 0, 64], [112, 80, 64], [64, 0, 192], [160, 0, 192], [112, 80, 192]],
    lines: [[0, 1], [0, 2], [1, 2], [2, 5], [3, 5], [4, 5]],
  },
  mast: {
    points: [[64, 0, 64], [64, 240, 64]],
    lines: [[0, 1]],
  },
  gate: {
    points: [[64, 0, 64], [64, 192, 64], [384, 192, 64], [384, 0, 64]],
    lines: [[0, 1], [1, 2], [2, 3]],
  },
  pyramid: {
    points: [[64, 0, 64], [384, 0, 64], [384, 0, 384], [64, 0, 384], [224, 192, 224]],
    lines: [[0, 1], [1, 2], [2, 3], [3, 0], [0, 4], [1, 4], [2, 4], [3, 4]],
  },
} as const satisfies Record<string, ReadyShape>;

export type ShapeName = keyof typeof READY_SHAPES;
