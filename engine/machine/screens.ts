// What the two programs are showing. Text is left off both, since on a BBC Micro the operating system prints it.

import { DASHBOARD } from '../game/index.ts';
import {
  canopyPicture,
  dashboardPicture,
  PANEL_SIZE,
  type Panel,
  PICTURE_SIZE,
  type Picture,
  panelByte,
  SCREEN_ROWS,
} from '../render/index.ts';
import type { SideBySide } from './compare.ts';
import { canopyIn } from './memory-fields.ts';
import { PANEL_ADDRESS, type Runner } from './runner.ts';

export interface Screens {
  readonly frame: number;
  readonly original: Picture;
  readonly ours: Picture;
}

function withRoomForDashboard(canopy: Picture): Picture {
  const picture = new Uint8Array(PICTURE_SIZE * SCREEN_ROWS);
  picture.set(canopy);
  return picture;
}

/** All from its memory but the canopy's frame, which the operating system would have drawn. */
function originalPicture({ memory, palette }: Runner): Picture {
  const picture = withRoomForDashboard(canopyPicture({ canopy: canopyIn(memory), palette }));
  const dashboard = memory.subarray(PANEL_ADDRESS, PANEL_ADDRESS + PANEL_SIZE);
  for (let row: number = DASHBOARD.top; row < SCREEN_ROWS; row++) {
    for (let x = 0; x < PICTURE_SIZE; x++) {
      const bits = dashboard[panelByte(x, row)] >> (3 - (x & 3));
      picture[PICTURE_SIZE * row + x] = palette[(bits & 1) + ((bits >> 3) & 2)];
    }
  }
  return picture;
}

export function screensOf({ frame, original, ours: game }: SideBySide, panel: Panel): Screens {
  const ours = withRoomForDashboard(canopyPicture(game));
  ours.set(dashboardPicture(game, panel), PICTURE_SIZE * DASHBOARD.top);
  return { frame, original: originalPicture(original), ours };
}
