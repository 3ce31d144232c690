// The dashboard is the bottom 96 rows of the screen. x runs from 0 to 159, and a row from 160 down to 255.
//
// It starts as a picture, the panel, which the game never draws again: it only rubs out what moves and draws it
// somewhere else. Nothing under a hand is saved, so what the game writes never depends on the picture.
//
// `dashboard` is laid out like `canopy`: the plane of ones bits and then the plane of twos bits, each 96 rows of 20
// bytes. The game draws in colours 0, 1 and 3, so the engine keeps colour 2 for "the panel still shows here".

export const DASHBOARD = { width: 160, top: 160, rows: 96 } as const;

export const DASHBOARD_PLANE_BYTES = (DASHBOARD.width * DASHBOARD.rows) >> 3;
export const DASHBOARD_BYTES = 2 * DASHBOARD_PLANE_BYTES;

/** A dashboard on which nothing has been drawn: colour 2 all over. */
export function untouchedDashboard(): Uint8Array {
  return new Uint8Array(DASHBOARD_BYTES).fill(0xff, DASHBOARD_PLANE_BYTES);
}

/** The byte that holds a pixel's ones bit. Its twos bit is a plane further on. */
function dashboardByte(x: number, row: number): number {
  return ((row - DASHBOARD.top) * DASHBOARD.width + x) >> 3;
}

/** Makes a pixel white or black. One that is not on the dashboard is left alone. */
export function paintDashboard(dashboard: Uint8Array, x: number, row: number, lit: boolean): void {
  if (x < 0 || x >= DASHBOARD.width || row < DASHBOARD.top || row >= DASHBOARD.top + DASHBOARD.rows) return;
  const bit = 0x80 >> (x & 7);
  const value = lit ? bit : 0;
  writePlanes(dashboard, dashboardByte(x, row), bit, value, value);
}

/**
 * Writes one whole byte of the BBC Micro's screen: four pixels, from an x that is a multiple of 4. Their colours
 * are the hexadecimal digits of `colours`, so 0x0333 is one black pixel and three white ones.
 */
export function stamp(dashboard: Uint8Array, x: number, row: number, colours: number): void {
  const shift = 4 - (x & 4);
  const ones = lastBitOfEachDigit(colours) << shift;
  const twos = lastBitOfEachDigit(colours >> 1) << shift;
  writePlanes(dashboard, dashboardByte(x, row), 0xf << shift, ones, twos);
}

function lastBitOfEachDigit(digits: number): number {
  return ((digits >> 9) & 8) | ((digits >> 6) & 4) | ((digits >> 3) & 2) | (digits & 1);
}

function writePlanes(dashboard: Uint8Array, byte: number, mask: number, ones: number, twos: number): void {
  const second = byte + DASHBOARD_PLANE_BYTES;
  dashboard[byte] = (dashboard[byte] & ~mask) | ones;
  dashboard[second] = (dashboard[second] & ~mask) | twos;
}
