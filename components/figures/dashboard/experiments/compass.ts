import {
  compassReading,
  DIALS,
  Indicator,
  type LineShape,
  rememberedLine,
  updateIndicator,
} from '../../../../engine/game/index.ts';
import { PIXEL_WIDTH } from '../../../../engine/render/index.ts';
import { blankGame } from '../../../kit/blank-game.ts';
import { toAngle, type Vec, vec } from '../../../kit/vec.ts';
import { pixelsLitBy } from './pixels.ts';

export const COMPASS = DIALS[Indicator.compass];
export const COMPASS_STEPS = 4 * COMPASS.quarter + 2;

/** Places are right and up from the pivot. Their unit is a pixel's height, so that angles are true. */
export interface CompassHand {
  readonly step: number;
  readonly pixels: readonly Vec[];
  readonly tip: Vec;
  /** Where the tip would be if nothing limited it. */
  readonly onDiamond: Vec;
  /** How many degrees it points away from the heading. */
  readonly error: number;
}

export function tipOf({ width, height, left, down }: LineShape): Vec {
  return vec(PIXEL_WIDTH * (left ? 1 - width : width - 1), down ? 1 - height : height - 1);
}

function placeOnDiamond(step: number, { left, down }: LineShape): Vec {
  const intoHalf = step % (COMPASS_STEPS / 2);
  const along = Math.abs(COMPASS.quarter - intoHalf);
  const across = COMPASS.quarter - along;
  return vec(left ? -across : across, down ? -along : along);
}

/** Has the game draw its compass for a heading in degrees. */
export function compassAt(heading: number): CompassHand {
  const game = blankGame();
  game.rotation.y = toAngle(heading);
  const lit = pixelsLitBy(game, () => updateIndicator(game, Indicator.compass));
  const step = compassReading(game);
  const line = rememberedLine(game, Indicator.compass);
  const tip = tipOf(line);
  const shown = (Math.atan2(tip.x, tip.y) * 180) / Math.PI;
  return {
    step,
    pixels: lit.map(({ x, y }) => vec(PIXEL_WIDTH * (x - COMPASS.x), COMPASS.row - y)),
    tip,
    onDiamond: placeOnDiamond(step, line),
    error: Math.abs(((shown - heading + 540) % 360) - 180),
  };
}
