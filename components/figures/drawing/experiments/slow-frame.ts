// The drawing of one frame as a fixed number of moments, so that a link to one means the same in any world.

import type { Game } from '../../../../engine/game/index.ts';
import {
  drawCanopyLine,
  drawGunSights,
  lineBufferOf,
  NO_KEYS,
  newPlane,
  oldPlane,
} from '../../../../engine/game/index.ts';
import { callsNamed, stateAfter, stateBefore, type Trace } from '../../../../engine/trace/index.ts';
import { strokesOnShow } from './town-flight.ts';

/** The strokes are drawn, and later erased, in this many helpings. */
const HELPINGS = 16;
/** Moments 0 to 16 draw, 17 swaps the palette, and 18 to 33 erase. */
export const SWAP = HELPINGS + 1;
export const MOMENTS = SWAP + HELPINGS + 1;

function share<T>(items: readonly T[], helpings: number): T[] {
  return items.slice(0, Math.max(0, Math.ceil((items.length * helpings) / HELPINGS)));
}

/** The game itself at a moment, from its trace. */
export function gameAt(trace: Trace, moment: number): Game {
  const [view] = callsNamed(trace.root, 'DrawCanopyView');
  const [erasing] = callsNamed(view, 'EraseCanopyLines');
  if (moment === HELPINGS) return stateAfter(trace, callsNamed(view, 'DrawGunSights')[0]);
  const [stage, helpings] = moment < SWAP ? [view, moment] : [erasing, moment - SWAP];
  const strokes = callsNamed(stage, 'DrawCanopyLine').filter(
    (call) => stage === erasing || call.order < erasing.order,
  );
  const last = share(strokes, helpings).at(-1);
  return last ? stateAfter(trace, last) : stateBefore(trace, stage);
}

/** A model of a game with one plane, which must erase its old strokes before it can draw the new. */
export function onePlaneAt(trace: Trace, moment: number): Game {
  const game = stateBefore(trace, trace.root);
  const plane = oldPlane(game);
  const [erased, drawn] = [
    share(strokesOnShow(game).toReversed(), moment),
    share(lineBufferOf(trace.end, newPlane(game)), moment - SWAP),
  ];
  for (const stroke of erased) drawCanopyLine(game, stroke, plane, 'erase');
  for (const stroke of drawn) drawCanopyLine(game, stroke, plane, 'draw');
  if (moment === MOMENTS - 1) drawGunSights(game, NO_KEYS);
  return game;
}

/** The instant at which the new picture is finished and the old one is still whole. */
export function bothPictures(trace: Trace): Game {
  return gameAt(trace, HELPINGS);
}
