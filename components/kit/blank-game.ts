// Single routines of the engine, run on a blank game, for figures that have no flight.

import { drawCanopyCorners } from '../../engine/game/drawing/fittings.ts';
import { drawCanopyLine } from '../../engine/game/drawing/lines.ts';
import { forEachPixel, type Stroke } from '../../engine/game/drawing/stroke.ts';
import type { Game } from '../../engine/game/game.ts';
import { type Matrix, setMatrices } from '../../engine/game/geometry/matrices.ts';
import { writePoint } from '../../engine/game/geometry/points.ts';
import { setPointCoords } from '../../engine/game/geometry/rotation.ts';
import { projectAxisAngle } from '../../engine/game/maths/sine.ts';
import { powerOn } from '../../engine/game/power-on.ts';
import { BLACK, WHITE } from '../../engine/render/picture.ts';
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
