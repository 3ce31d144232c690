// An experiment that the game never makes: a model plane, rotated by feeding SetPointCoords its own answers.

import { mapAxes, unsigned16 } from '../../../../engine/game/index.ts';
import { gameFacing, turnInGame } from '../../../kit/blank-game.ts';
import { lengthOf, minus, ORIGIN, turned, type Vec, vec } from '../../../kit/vec.ts';
import { path, type Shape } from '../../../kit/views/shapes.ts';
import { spitfire } from '../../../kit/views/spitfire.ts';

/** In inches, so that whole numbers are fine enough to give the model its shape. */
export const WINGSPAN = 444;
export const FRAMES_PER_CIRCLE = 64;
export const LAST_FRAME = 5 * FRAMES_PER_CIRCLE;

const FACES = spitfire(ORIGIN, ORIGIN, WINGSPAN).runs;
const CORNERS = FACES.flat().map((corner) => mapAxes(corner, Math.round));

function headingAt(frame: number): Vec {
  return vec(0, unsigned16((frame * 65536) / FRAMES_PER_CIRCLE), 0);
}

/** The rims of the drum that the model sweeps out. Fitting this, and not the model, holds the camera still. */
export const SWEEP = path(
  Array.from({ length: FRAMES_PER_CIRCLE }, (_, frame) =>
    turned(vec(0.52 * WINGSPAN, (frame % 2 ? 0.1 : -0.1) * WINGSPAN, 0), headingAt(frame)),
  ),
);

/** The game's way: the original corners, turned once by the whole angle. */
export function turnedAfresh(frame: number): Vec[] {
  const game = gameFacing(headingAt(frame));
  return CORNERS.map((corner) => turnInGame(game, corner, game.matrix2));
}

const nudge = gameFacing(headingAt(1));
const history = [CORNERS];

/** The tempting way: the last frame's corners, turned a little further. */
export function turnedAgain(frame: number): Vec[] {
  for (let last = history.length - 1; last < frame; last++) {
    history.push(history[last].map((corner) => turnInGame(nudge, corner, nudge.matrix2)));
  }
  return history[frame];
}

/** How far the worst corner is from where exact arithmetic would put it. */
export function worstError(corners: readonly Vec[], frame: number): number {
  return Math.max(
    ...corners.map((corner, i) => lengthOf(minus(corner, turned(CORNERS[i], headingAt(frame))))),
  );
}

export function modelFrom(corners: readonly Vec[]): Shape {
  let next = 0;
  return { kind: 'solid', runs: FACES.map((face) => face.map(() => corners[next++])) };
}
