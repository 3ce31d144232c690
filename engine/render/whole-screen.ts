// The whole screen: 160 by 256 pixels, each twice as wide as it is tall.
//
//   rows   0 to 159    the canopy in its frame, with any text on top
//   rows 160 to 255    the dashboard, over a panel

import { DASHBOARD, DASHBOARD_PLANE_BYTES } from '../game/index.ts';
import { overPanel, type Panel } from './dashboard.ts';
import { ourPanel } from './panel.ts';
import { canopyPicture, PICTURE_SIZE, type Picture } from './picture.ts';
import { printOn, type ScoredScreen, textOnShow } from './text.ts';

export const SCREEN_ROWS = DASHBOARD.top + DASHBOARD.rows;

/** The part of a game's state that decides the whole screen. */
export interface WholeScreen extends ScoredScreen {
  readonly dashboard: ArrayLike<number>;
}

/** The dashboard alone: 160 by 96. */
export function dashboardPicture(
  { dashboard, palette }: Pick<WholeScreen, 'dashboard' | 'palette'>,
  panel: Panel = ourPanel(),
): Picture {
  const planes = overPanel(dashboard, panel);
  const picture = new Uint8Array(DASHBOARD.width * DASHBOARD.rows);
  const plane = DASHBOARD_PLANE_BYTES;
  for (let byte = 0; byte < plane; byte++) {
    const ones = planes[byte];
    const twos = planes[plane + byte];
    for (let bit = 0; bit < 8; bit++)
      picture[8 * byte + 7 - bit] = palette[((ones >> bit) & 1) + 2 * ((twos >> bit) & 1)];
  }
  return picture;
}

/** All that a player sees. */
export function screenPicture(screen: WholeScreen, panel: Panel = ourPanel()): Picture {
  const picture = new Uint8Array(PICTURE_SIZE * SCREEN_ROWS);
  picture.set(canopyPicture(screen));
  picture.set(dashboardPicture(screen, panel), PICTURE_SIZE * DASHBOARD.top);
  return printOn(picture, textOnShow(screen));
}
