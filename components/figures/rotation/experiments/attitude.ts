// The exact matrices that the engine's stand for.

import type { Game } from '../../../../engine/game/index.ts';
import { isNegative } from '../../../../engine/game/index.ts';
import { toFraction } from '../../../../engine/replay/index.ts';
import { AXES } from '../../../../engine/world/index.ts';
import { turned, type Vec, vec } from '../../../kit/vec.ts';

export type MatrixId = 1 | 2 | 3 | 4;

/** What 1 would be as a matrix number, if it fitted. */
export const ONE = 65536;
export const UNIT_VECTORS = [vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)];

/** Those of the plane's angles that a matrix takes notice of. */
export function anglesIn(id: MatrixId, { x, y, z }: Vec): Vec {
  return vec(id === 3 ? 0 : x, id >= 3 ? 0 : y, z);
}

function exactMatrix(id: MatrixId, rotation: Vec): number[] {
  const arrows = UNIT_VECTORS.map((axis) => turned(axis, anglesIn(id, rotation)));
  if (id === 2) return AXES.flatMap((axis) => arrows.map((arrow) => arrow[axis]));
  return arrows.flatMap((arrow) => AXES.map((axis) => arrow[axis]));
}

/** How much too large each entry is, whichever its sign, in 65536ths. */
export function errorsOf(game: Game, id: MatrixId, rotation: Vec): number[] {
  const exact = exactMatrix(id, rotation);
  return Array.from(
    game[`matrix${id}`],
    (entry, index) => (toFraction(entry) - exact[index]) * (isNegative(entry) ? -ONE : ONE),
  );
}
