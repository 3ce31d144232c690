// There is no memory for a second screen, so the game hides one plane with the palette and draws in that.

import type { Game } from '../game.ts';
import type { State } from '../state.ts';
import type { Plane } from './screen.ts';
import type { Stroke } from './stroke.ts';

export const Colour = { black: 0, white: 7 } as const;

/** The two values of `colourCycle`: the bits that each plane has in a byte of the BBC Micro's screen. */
export const BACK_PLANE_1 = 15;
export const BACK_PLANE_2 = 240;

/** The plane in which the next picture is drawn. */
export function newPlane(game: State): Plane {
  return game.colourCycle === BACK_PLANE_1 ? 1 : 2;
}

/** The plane that holds the previous picture. */
export function oldPlane(game: State): Plane {
  return newPlane(game) === 1 ? 2 : 1;
}

/** The strokes that are in a plane. The numbers are crossed: buffer 1 belongs to plane 2. */
export function lineBufferOf(game: State, plane: Plane): Stroke[] {
  return plane === 1 ? game.lineBuffer2 : game.lineBuffer1;
}

/**
 * Chooses the colour in which pixels of one value appear.
 *
 * Value 1 is a pixel lit only in plane 1, and value 2 one lit only in plane 2. Making one of them black and the
 * other white swaps the whole picture at once, without touching a byte of the screen.
 *
 * @routine
 */
export function setLogicalColour(game: Game, logical: number, physical: number): void {
  game.palette[logical] = physical;
}

/**
 * Exchanges the roles of the screen's two bit planes, one on show and one being drawn, ready for the next frame.
 *
 * Despite its name it leaves the palette alone. DrawCanopyView has already seen to that.
 *
 * @routine
 */
export function flipColours(game: Game): void {
  game.colourCycle = game.colourCycle === BACK_PLANE_1 ? BACK_PLANE_2 : BACK_PLANE_1;
}
