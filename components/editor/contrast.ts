// How two flights differ to the eye.

import { sideBySide } from '../../engine/editing/index.ts';
import type { Game } from '../../engine/game/index.ts';
import {
  BLACK,
  canopyPicture,
  PICTURE_SIZE,
  type Picture,
  rowOf,
  screenPicture,
} from '../../engine/render/index.ts';
import { POWER_ON, type Timeline } from '../../engine/replay/index.ts';
import type { Spot } from '../kit/vec.ts';

export type Extent = 'canopy' | 'screen';

export interface Contrast {
  /** The whole screen, if the canopy alone would show nothing. */
  readonly extent: Extent;
  /** For each frame, how much of the picture differs. */
  readonly amounts: readonly number[];
}

export function pictureOf(game: Game, extent: Extent): Picture {
  return extent === 'screen' ? screenPicture(game) : canopyPicture(game);
}

/** The pixels that are lit in one picture, and are otherwise in the other. */
export function pixelsOnlyIn(picture: Picture, other: Picture): Spot[] {
  const pixels: Spot[] = [];
  picture.forEach((colour, index) => {
    if (colour !== BLACK && colour !== other[index])
      pixels.push({ x: index % PICTURE_SIZE, y: rowOf(Math.floor(index / PICTURE_SIZE)) });
  });
  return pixels;
}

function countDifferent(a: Uint8Array, b: Uint8Array): number {
  let count = 0;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) count++;
  return count;
}

export function contrastOf(original: Timeline, edited: Timeline): Contrast {
  const [canopy, dashboard]: number[][] = [[], []];
  for (const [frame, a, b] of sideBySide(original, edited)) {
    if (frame === POWER_ON) continue;
    canopy.push(countDifferent(canopyPicture(a), canopyPicture(b)));
    dashboard.push(countDifferent(a.dashboard, b.dashboard));
  }
  return canopy.some(Boolean) || !dashboard.some(Boolean)
    ? { extent: 'canopy', amounts: canopy }
    : { extent: 'screen', amounts: dashboard };
}
