import type { Game } from '../game.ts';
import { paintDashboard } from './pixels.ts';

/** A straight line, as the box of pixels that it crosses from corner to corner. It goes right and up by default. */
export interface LineShape {
  readonly width: number;
  readonly height: number;
  readonly left?: boolean;
  readonly down?: boolean;
}

/** A line and the pixel from which it starts. */
export interface VectorLine extends LineShape {
  readonly x: number;
  readonly row: number;
}

export function lineFrom(x: number, row: number, shape: LineShape): VectorLine {
  return {
    x,
    row,
    width: shape.width,
    height: shape.height,
    left: shape.left ?? false,
    down: shape.down ?? false,
  };
}

/**
 * Lights or clears a short line on the dashboard. Every hand, bar, blip and drop of fuel is drawn by it.
 *
 * It takes one step for each pixel along the longer side of the line's box. Each side keeps a running remainder, and
 * moves on whenever that fills up. It shares nothing with the canopy's line routine: the original works out every
 * pixel's address afresh, which makes it short and slow.
 *
 * Quirk: clearing makes a pixel black, whatever lay under it. The panel has to keep out of every hand's way.
 *
 * @routine
 */
export function drawVectorLine(game: Game, line: VectorLine, erase: boolean): void {
  const { width, height } = line;
  const length = Math.max(width, height);
  let { x, row } = line;
  let across = 0;
  let along = 0;
  for (let pixel = 0; pixel < length; pixel++) {
    paintDashboard(game.dashboard, x, row, !erase);
    across += width;
    if (across >= length) {
      across -= length;
      x += line.left ? -1 : 1;
    }
    along += height;
    if (along >= length) {
      along -= length;
      row += line.down ? 1 : -1;
    }
  }
}

/**
 * Lights or clears a line one pixel thick, that goes straight up or straight to the right.
 *
 * The rudder's bar, the throttle's bar and the two lines of the stick's cross are all drawn this way. In the
 * original, erasing has an entrance of its own, EraseOrthoLine.
 *
 * @routine
 */
export function drawOrthoLine(
  game: Game,
  x: number,
  row: number,
  length: number,
  upright: boolean,
  erase: boolean,
): void {
  drawVectorLine(
    game,
    lineFrom(x, row, { width: upright ? 1 : length, height: upright ? length : 1 }),
    erase,
  );
}
