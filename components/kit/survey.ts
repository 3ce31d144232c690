// A picture taken from anywhere, in one go. The game lets hidden lines queue for a look; a survey looks at them all.
// The tests and the drawing are the engine's own.

import type { Game, World } from '../../engine/game/index.ts';
import {
  assign,
  drawCanopyView,
  forgetObjects,
  NO_KEYS,
  processLinesToShow,
  projectAxisAngle,
  setMatrices,
  showOrHideLine,
} from '../../engine/game/index.ts';
import type { LineStroke, Verdict } from '../../engine/questions/index.ts';
import { Judge } from '../../engine/questions/index.ts';
import type { Changes } from '../../engine/replay/index.ts';
import { copyGame, createGame, midAir, type Scenario } from '../../engine/replay/index.ts';
import { allLines } from '../../engine/world/index.ts';
import { minus, times, toAngle, turned, type Vec, vec } from './vec.ts';

/** A place in whole feet, and the game's three angles. */
export interface Pose {
  readonly at: Vec;
  readonly rotation: Vec;
}

export interface Survey {
  /** The game with the picture drawn, and the listed lines' points projected. */
  readonly game: Game;
  /** By line ID. */
  readonly verdicts: readonly Verdict[];
  readonly strokes: readonly LineStroke[];
}

/** Points the nose at a target from a distance. The angles are in degrees. */
export function facing(target: Vec, distance: number, heading: number, pitch = 0): Pose {
  const rotation = vec(toAngle(pitch), toAngle(heading), 0);
  const { x, y, z } = minus(target, turned(vec(0, 0, distance), rotation));
  return { at: vec(Math.round(x), Math.round(y), Math.round(z)), rotation };
}

/** A new game with the plane held still in a pose. */
export function posed(world: World, { at, rotation }: Pose): Game {
  const game = createGame(world, 1);
  assign(game.plane, times(at, 256));
  assign(game.rotation, rotation);
  setMatrices(game, projectAxisAngle(rotation.x), projectAxisAngle(rotation.y), projectAxisAngle(rotation.z));
  return game;
}

/** For a figure's `lab`: a flight that sets off level from a pose, once its lists have had time to catch up. */
export function flightFrom(
  { at, rotation }: Pose,
  changes?: Changes,
): { flight: Scenario; position: { frame: number } } {
  const set = { ...midAir({ ...at, heading: rotation.y }), ...changes };
  return { flight: { seed: 1, steps: [{ frames: 8, passes: 60, set }] }, position: { frame: 7 } };
}

/** A copy of a game in which nothing is listed, and nothing has been worked out yet. */
export function blankCopy(from: Game): Game {
  const game = copyGame(from);
  forgetObjects(game);
  game.pointStatus.fill(0);
  game.linesToShow.length = 0;
  game.linesToHide.length = 0;
  return game;
}

/** Puts every line, or just those given, through all the tests, and draws the survivors. */
export function survey(from: Game, lines: readonly number[] = allLines(from.world)): Survey {
  const game = blankCopy(from);
  const judge = new Judge();
  judge.sitIn(() => {
    for (const line of lines) {
      // No frame follows this one, so there is no need to remember which flags to clear.
      game.relatedPoints.length = 0;
      showOrHideLine(game, line);
    }
    processLinesToShow(game);
    drawCanopyView(game, NO_KEYS);
  });
  const rulings = allLines(game.world).map((line) => judge.rulingOn(line, game));
  return {
    game,
    verdicts: rulings.map(({ verdict }) => verdict),
    strokes: rulings.flatMap(({ strokes = [] }, line) => strokes.map((stroke) => ({ line, stroke }))),
  };
}
