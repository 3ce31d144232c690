import {
  DIALS,
  drawIndicatorHand,
  drawVectorLine,
  type Game,
  rememberedLine,
} from '../../../../engine/game/index.ts';
import { BLACK, dashboardPicture, ourPanel, type Picture, WHITE } from '../../../../engine/render/index.ts';

export const BLUE = 4;
/** Setting every twos bit turns the panel's black into colour 2, in which the game never draws. */
const TWOS_BITS = 0xf0;

/** The dashboard over a panel that is blue wherever ours is black. */
export function overBluePaint({ dashboard, palette }: Game): Picture {
  const panel = ourPanel().map((byte) => byte | TWOS_BITS);
  return dashboardPicture({ dashboard, palette: [BLACK, palette[1], BLUE, WHITE] }, panel);
}

/** A copy of a game in which each hand has been given every reading, and has then gone back to where it was. */
export function withHandsSwept(game: Game): Game {
  const swept = { ...game, dashboard: game.dashboard.slice(), indicatorLines: game.indicatorLines.slice() };
  DIALS.forEach((_, hand) => {
    for (let reading = 0; reading < 256; reading++) drawIndicatorHand(swept, hand, reading);
    drawVectorLine(swept, rememberedLine(swept, hand), true);
  });
  for (const hand of DIALS.keys()) drawVectorLine(swept, rememberedLine(game, hand), false);
  return swept;
}
