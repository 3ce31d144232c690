// The dashboard as it is seen: what the game has drawn, over a panel.
//
// A panel is the 3,840 bytes that the original loads into the bottom of the BBC Micro's screen. Those run in blocks
// of 8 rows. A byte holds four pixels: their twos bits in its first digit, and their ones bits in its second.

import type { State } from '../game/index.ts';
import { DASHBOARD, DASHBOARD_BYTES, DASHBOARD_PLANE_BYTES, INDICATOR_LINE_BYTES } from '../game/index.ts';
import { DASHBOARD_FIELDS, type FlatState, flatValue } from '../replay/index.ts';

export type Panel = Uint8Array;
export const PANEL_SIZE = DASHBOARD_BYTES;

/** The byte of a panel that holds a pixel. */
export function panelByte(x: number, row: number): number {
  return 320 * ((row - DASHBOARD.top) >> 3) + 8 * (x >> 2) + (row & 7);
}

/** The two planes as the original would have them, with the panel wherever the game has not drawn. */
export function overPanel(dashboard: ArrayLike<number>, panel: Panel): Uint8Array {
  if (panel.length !== PANEL_SIZE)
    throw new RangeError(`A panel has 3,840 bytes, and this has ${panel.length.toLocaleString('en')}.`);
  const planes = new Uint8Array(DASHBOARD_BYTES);
  const { top, rows, width } = DASHBOARD;
  const plane = DASHBOARD_PLANE_BYTES;
  let byte = 0;
  for (let row: number = top; row < top + rows; row++) {
    const start = panelByte(0, row);
    for (let x = 0; x < width; x += 8, byte++) {
      const left = panel[start + 2 * x];
      const right = panel[start + 2 * x + 8];
      const ones = dashboard[byte];
      const twos = dashboard[plane + byte];
      const untouched = twos & ~ones;
      planes[byte] = ones | (untouched & ((left << 4) | (right & 0x0f)));
      planes[plane + byte] = (twos & ones) | (untouched & ((left & 0xf0) | (right >> 4)));
    }
  }
  return planes;
}

/** The dashboard's nine fields, sorted by name. A frame's dashboard digest is taken over this, as JSON. */
export function flatDashboard(state: State, panel: Panel): FlatState {
  const seen = { ...state, dashboard: overPanel(state.dashboard, panel) };
  const flat = Object.fromEntries(DASHBOARD_FIELDS.map((field) => [field.name, flatValue(seen, field)]));
  const lines = [];
  for (let start = 0; start < state.indicatorLines.length; start += INDICATOR_LINE_BYTES)
    lines.push([...state.indicatorLines.subarray(start, start + INDICATOR_LINE_BYTES)]);
  return { ...flat, indicatorLines: lines };
}
