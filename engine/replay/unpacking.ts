// Reads back what the game packs into bits. The game itself never needs to.

import {
  bitOf,
  byteOf,
  findPixels,
  isNegative,
  type MatrixNumber,
  MOST_PIXELS,
  type Pixel,
  type Plane,
  placeOf,
  type Stroke,
  VIEW,
  VIEW_SIZE,
} from '../game/index.ts';

export function pixelAt(place: number): Pixel {
  return { x: VIEW.left + (place % VIEW_SIZE), y: VIEW.top - Math.floor(place / VIEW_SIZE) };
}

export function isLit(canopy: Uint8Array, plane: Plane, x: number, y: number): boolean {
  const place = placeOf(x, y);
  return (canopy[byteOf(plane, place)] & bitOf(place)) !== 0;
}

export function forEachPixel(stroke: Stroke, visit: (x: number, y: number) => void): void {
  const places = new Uint16Array(MOST_PIXELS);
  for (const place of places.subarray(0, findPixels(stroke, places))) {
    const { x, y } = pixelAt(place);
    visit(x, y);
  }
}

/** The fraction that a matrix number stands for. */
export function toFraction(number: MatrixNumber): number {
  return ((isNegative(number) ? -1 : 1) * (number & ~1)) / 65536;
}
