// The view is 152 × 152 pixels, each twice as wide as it is tall. x runs from 4 to 155, and y upwards from 0.
//
// A pixel has two bits, which the game treats as two black-and-white pictures, or planes. `canopy` holds plane 1
// and then plane 2: each is 152 rows of 19 bytes, top row first, with the leftmost pixel in a byte's top bit.

export const VIEW = { left: 4, right: 155, bottom: 0, top: 151 } as const;
export const VIEW_SIZE = 152;

export type Plane = 1 | 2;

export const PLANE_BYTES = (VIEW_SIZE * VIEW_SIZE) >> 3;
export const CANOPY_BYTES = 2 * PLANE_BYTES;

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export function isInView({ x, y }: Pixel): boolean {
  return x >= VIEW.left && x <= VIEW.right && y >= VIEW.bottom && y <= VIEW.top;
}

/** A pixel's place in a plane, counting in bits along each row from the top left. */
export function placeOf(x: number, y: number): number {
  return (VIEW.top - y) * VIEW_SIZE + x - VIEW.left;
}

export function byteOf(plane: Plane, place: number): number {
  return (plane - 1) * PLANE_BYTES + (place >> 3);
}

export function bitOf(place: number): number {
  return 0x80 >> (place & 7);
}

export function lightPixel(canopy: Uint8Array, plane: Plane, place: number): void {
  const byte = byteOf(plane, place);
  canopy[byte] |= bitOf(place);
}

export function clearPixel(canopy: Uint8Array, plane: Plane, place: number): void {
  const byte = byteOf(plane, place);
  canopy[byte] &= ~bitOf(place);
}

/** Clears a pixel along with the three neighbours that share its byte of the BBC Micro's screen. */
export function clearGroupOfFour(canopy: Uint8Array, plane: Plane, place: number): void {
  const byte = byteOf(plane, place);
  canopy[byte] &= 0x0f << (place & 4);
}

/** Lights or clears the full width of the view, in both planes, from one row up to another. */
export function fillRows(canopy: Uint8Array, bottom: number, top: number, lit: boolean): void {
  for (const plane of [1, 2] as const) {
    const from = byteOf(plane, placeOf(VIEW.left, top));
    const to = byteOf(plane, placeOf(VIEW.right, bottom)) + 1;
    canopy.fill(lit ? 0xff : 0, from, to);
  }
}
