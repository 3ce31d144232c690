// Single routines of the engine, run on a blank game, for figures that have no flight.

import type { Game } from '../../engine/game/index.ts';
import {
  drawCanopyCorners,
  drawCanopyLine,
  type Matrix,
  powerOn,
  projectAxisAngle,
  type Stroke,
  setMatrices,
  setPointCoords,
  writePoint,
} from '../../engine/game/index.ts';
import { BLACK, WHITE } from '../../engine/render/index.ts';
import { forEachPixel } from '../../engine/replay/index.ts';
import { OUR_WORLD } from '../runtime/world.ts';
import { type Vec, vec } from './vec.ts';

export function blankGame(): Game {
  return powerOn(OUR_WORLD.world, 1);
}

/** A game whose four matrices have been built for these angles. */
export function gameFacing({ x, y, z }: Vec): Game {
  const game = blankGame();
  setMatrices(game, projectAxisAngle(x), projectAxisAngle(y), projectAxisAngle(z));
  return game;
}

/** Turns a vector with the game's own arithmetic, using point 0 as working space. */
export function turnInGame(game: Game, vector: Vec, matrix: Matrix): Vec {
  writePoint(game, 0, vector);
  return setPointCoords(game, 0, matrix).vector;
}

/** A stroke's pixels, in the order in which they are lit. */
export function pixelsOf(stroke: Stroke): Vec[] {
  const pixels: Vec[] = [];
  forEachPixel(stroke, (x, y) => pixels.push(vec(x, y)));
  return pixels;
}

/** The view with these strokes in it, and nothing else. */
export function bareScreenOf(strokes: readonly Stroke[]): Game {
  const game = blankGame();
  for (const stroke of strokes) drawCanopyLine(game, stroke, 1, 'draw');
  game.palette.set([BLACK, WHITE, BLACK, WHITE]);
  return game;
}

/** The same with its corners bevelled, to fit the frame of a Canopy. */
export function screenOf(strokes: readonly Stroke[]): Game {
  const game = bareScreenOf(strokes);
  drawCanopyCorners(game);
  return game;
}
