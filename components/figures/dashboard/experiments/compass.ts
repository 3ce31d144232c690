import { range } from 'd3-array';
import type { LineShape } from '../../../../engine/game/index.ts';
import {
  compassReading,
  DASHBOARD,
  DIALS,
  Indicator,
  rememberedLine,
  updateIndicator,
} from '../../../../engine/game/index.ts';
import { PIXEL_WIDTH } from '../../../../engine/render/index.ts';
import { blankGame } from '../../../kit/blank-game.ts';
import { toAngle, type Vec, vec } from '../../../kit/vec.ts';

export const COMPASS = DIALS[Indicator.compass];
export const COMPASS_STEPS = 4 * COMPASS.quarter + 2;

/** Where a hand ends, right and up from its pivot. The unit is a pixel's height, so that angles are true. */
export function tipOf({ width, height, left, down }: LineShape): Vec {
  return vec(PIXEL_WIDTH * (left ? 1 - width : width - 1), down ? 1 - height : height - 1);
}

/** Has the game draw its compass for a heading in degrees. `error` is how many degrees out the hand is. */
export function compassAt(heading: number): { step: number; pixels: Vec[]; tip: Vec; error: number } {
  const game = blankGame();
  game.rotation.y = toAngle(heading);
  updateIndicator(game, Indicator.compass);
  const tip = tipOf(rememberedLine(game, Indicator.compass));
  const pixels = range(-COMPASS.yMax, COMPASS.yMax + 1).flatMap((up) =>
    range(-COMPASS.xMax, COMPASS.xMax + 1).flatMap((right) => {
      const index = (COMPASS.row - up - DASHBOARD.top) * DASHBOARD.width + COMPASS.x + right;
      return game.dashboard[index >> 3] & (0x80 >> (index & 7)) ? [vec(PIXEL_WIDTH * right, up)] : [];
    }),
  );
  const shown = (Math.atan2(tip.x, tip.y) * 180) / Math.PI;
  return { step: compassReading(game), pixels, tip, error: Math.abs(((shown - heading + 540) % 360) - 180) };
}
