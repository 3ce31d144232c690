// Two ways to rotate a vector: the full one for an anchor, and a cheap one for each corner that hangs from it.

import type { Game } from '../game.ts';
import type { MatrixNumber } from '../maths/matrix-number.ts';
import { multiply4x16, multiply16x16Mix, ROUND_TO_NEAREST } from '../maths/multiply.ts';
import { lower, upper, wrap16 } from '../maths/numbers.ts';
import type { Vector } from '../maths/vector.ts';
import type { Matrix } from './matrices.ts';
import { addTempToPoint, readPoint, writePoint } from './points.ts';

export interface Turned {
  readonly vector: Vector;
  /** True if a sum did not fit in 16 bits. The point is written all the same. */
  readonly overflow: boolean;
}

/** An entry below this is a zero, or what rounding has made of one. */
const SMALLEST_ENTRY = 5;

/**
 * Rotates a point by multiplying it by a 3 × 3 matrix, and writes the result over the original.
 *
 * Each new coordinate is the sum of three products, and a product is dear, so entries that are all but zero
 * are skipped. That saves four of the nine when flying level and due north, but usually none. So this is where
 * much of a frame goes, which is why only one point of each object is rotated this way.
 *
 * A vector whose coordinates all fit in 16 bits can still be too long to lie along one axis. It would wrap from
 * dead ahead to dead astern, so the overflow is reported and the caller hides what it was transforming.
 *
 * Quirk: overflow is tested after each addition, so it can be reported although the final sum is right.
 *
 * @routine
 */
export function setPointCoords(game: Game, point: number, matrix: Matrix): Turned {
  const old = readPoint(game, point);
  const x = sumOfRow(old, matrix, 0);
  const y = sumOfRow(old, matrix, 3);
  const z = sumOfRow(old, matrix, 6);
  const vector = { x: x.sum, y: y.sum, z: z.sum };
  writePoint(game, point, vector);
  return { vector, overflow: x.overflow || y.overflow || z.overflow };
}

function sumOfRow(vector: Vector, matrix: Matrix, row: number): { sum: number; overflow: boolean } {
  const partial = term(vector.z, matrix[row + 2]) + term(vector.y, matrix[row + 1]);
  const total = wrap16(partial) + term(vector.x, matrix[row]);
  return { sum: wrap16(total), overflow: wrap16(partial) !== partial || wrap16(total) !== total };
}

function term(coordinate: number, entry: MatrixNumber): number {
  return entry < SMALLEST_ENTRY ? 0 : multiply16x16Mix(coordinate, entry, ROUND_TO_NEAREST).product;
}

/** Scales from here up all act alike, and use the more careful multiplication. */
const LARGEST_SCALE = 9;

/**
 * Works out where one corner of a shape is: rotates its offset, and adds that to a point that is already rotated.
 *
 * Rotating a sum gives the same as summing the rotated parts, so a corner need not know where it is on the map.
 * Its offset is just three hexadecimal digits and a power of two, and multiplying by a single digit is quick:
 * a corner takes a third of the time that SetPointCoords would.
 *
 * Quirk: the scaling rounds down, and a matrix's "one" is a shade less than 1. Flying level and due north, an
 * offset of 20 becomes 19, and one of 256 becomes 255.
 *
 * @routine
 */
export function setObjPointCoords(game: Game, point: number, anchor: number, matrix: Matrix): Turned {
  const { objectPoint } = game;
  const east = lower(objectPoint.x[point]);
  const up = lower(objectPoint.y[point]);
  const north = lower(objectPoint.z[point]);
  const scale = upper(objectPoint.z[point]);
  const vector = {
    x: scaledRow(east, up, north, scale, matrix, 0),
    y: scaledRow(east, up, north, scale, matrix, 3),
    z: scaledRow(east, up, north, scale, matrix, 6),
  };
  return { vector, overflow: addTempToPoint(game, vector, anchor, point) };
}

function scaledRow(
  east: number,
  up: number,
  north: number,
  scale: number,
  matrix: Matrix,
  row: number,
): number {
  const doubled = scale >= LARGEST_SCALE;
  let sum = 0;
  if (east !== 0) sum += multiply4x16(east, matrix[row], doubled);
  if (up !== 0) sum += multiply4x16(up, matrix[row + 1], doubled);
  if (north !== 0) sum += multiply4x16(north, matrix[row + 2], doubled);
  // The sum is in 256ths of a digit (or 512ths), so at scale 8 (or 9) it is already in feet.
  return doubled ? sum : sum >> (8 - scale);
}
