export const SCREEN_START = 0x5800;

/** The byte of the BBC Micro's memory that holds a pixel. Rows count down from the top of the screen. */
export function screenAddress(x: number, row: number): number {
  return SCREEN_START + 320 * (row >> 3) + 8 * (x >> 2) + (row & 7);
}
