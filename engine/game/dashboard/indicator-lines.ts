// `indicatorLines` remembers the line last drawn for each of indicators 0 to 7, in five bytes:
//
//   x   row   width   height   flags

import type { Game } from '../game.ts';
import type { State } from '../state.ts';
import { Indicator } from './indicators.ts';
import { stamp } from './pixels.ts';
import { drawVectorLine, type VectorLine } from './vector-line.ts';

export const INDICATOR_LINE_BYTES = 5;

/** The bits of a remembered line's flags. */
const Going = { left: 128, down: 64 } as const;

/**
 * Moves a hand, or the line of the artificial horizon: rubs out the old line, then remembers and draws the new one.
 *
 * It does so even if the two are the same, which they mostly are.
 *
 * Quirk: hands bite each other. Rubbing out one of the altimeter's takes any pixels that it shares with the other,
 * and they stay missing until that hand's turn comes.
 *
 * @routine
 */
export function drawIndicatorLine(game: Game, indicator: number, line: VectorLine): void {
  drawVectorLine(game, rememberedLine(game, indicator), true);
  if (indicator === Indicator.horizon) repairAeroplane(game);
  rememberLine(game, indicator, line);
  drawVectorLine(game, line, false);
}

/** The line last drawn for an indicator. */
export function rememberedLine({ indicatorLines }: State, indicator: number): VectorLine {
  const start = INDICATOR_LINE_BYTES * indicator;
  const flags = indicatorLines[start + 4];
  return {
    x: indicatorLines[start],
    row: indicatorLines[start + 1],
    width: indicatorLines[start + 2],
    height: indicatorLines[start + 3],
    left: (flags & Going.left) !== 0,
    down: (flags & Going.down) !== 0,
  };
}

function rememberLine({ indicatorLines }: Game, indicator: number, line: VectorLine): void {
  const start = INDICATOR_LINE_BYTES * indicator;
  indicatorLines[start] = line.x;
  indicatorLines[start + 1] = line.row;
  indicatorLines[start + 2] = line.width;
  indicatorLines[start + 3] = line.height;
  indicatorLines[start + 4] = (line.left ? Going.left : 0) | (line.down ? Going.down : 0);
}

/** Redraws the little aeroplane, seen from behind, across which the horizon has just been rubbed out. */
function repairAeroplane({ dashboard }: Game): void {
  stamp(dashboard, 52, 186, 0x0300);
  stamp(dashboard, 52, 187, 0x0300);
  stamp(dashboard, 48, 188, 0x0033);
  stamp(dashboard, 52, 188, 0x3333);
  stamp(dashboard, 56, 188, 0x3000);
}
