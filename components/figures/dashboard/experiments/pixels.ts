import { DASHBOARD, type Game } from '../../../../engine/game/index.ts';
import { dashboardPicture, type Picture } from '../../../../engine/render/index.ts';
import { type Vec, vec } from '../../../kit/vec.ts';

const WHITE_IN_MEMORY = 3;

/** The dashboard's pixels as the numbers from 0 to 3 that are in memory, before the palette. */
export function coloursIn({ dashboard }: Game): Picture {
  return dashboardPicture({ dashboard, palette: [0, 1, 2, 3] });
}

/** Does some drawing, and returns the column and row of each pixel that it has turned white. */
export function pixelsLitBy(game: Game, draw: () => void): Vec[] {
  const before = coloursIn(game);
  draw();
  const lit: Vec[] = [];
  coloursIn(game).forEach((colour, index) => {
    if (colour === WHITE_IN_MEMORY && before[index] !== colour)
      lit.push(vec(index % DASHBOARD.width, DASHBOARD.top + Math.floor(index / DASHBOARD.width)));
  });
  return lit;
}
