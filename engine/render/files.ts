// Pictures as files. At a scale of 1 a pixel of the game's is 2 of the file's wide and 1 tall.

import type { Panel } from './dashboard.ts';
import { canopyPicture, type Picture } from './picture.ts';
import { picturePng } from './png.ts';
import { pictureSvg } from './svg.ts';
import { printOn, type ScoredScreen, textOnShow } from './text.ts';
import { screenPicture, type WholeScreen } from './whole-screen.ts';

function canopyWithText(screen: ScoredScreen): Picture {
  return printOn(canopyPicture(screen), textOnShow(screen));
}

/** The canopy in its frame, with the scores if they are on show: 320 by 160, times the scale. */
export function canopyPng(screen: ScoredScreen, scale = 4): Uint8Array<ArrayBuffer> {
  return picturePng(canopyWithText(screen), scale);
}

export function canopySvg(screen: ScoredScreen, scale = 4): string {
  return pictureSvg(canopyWithText(screen), scale, 'The view from the cockpit in Aviator');
}

/** The whole screen: 320 by 256, times the scale. The panel is ours, unless another is given. */
export function screenPng(screen: WholeScreen, scale = 4, panel?: Panel): Uint8Array<ArrayBuffer> {
  return picturePng(screenPicture(screen, panel), scale);
}

export function screenSvg(screen: WholeScreen, scale = 4, panel?: Panel): string {
  return pictureSvg(screenPicture(screen, panel), scale, 'The view and the dashboard in Aviator');
}
