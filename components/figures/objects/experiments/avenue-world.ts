// Our world with one change, which no designer should make: the first tree's eight places are all in a row.

import type { Game } from '../../../../engine/game/index.ts';
import {
  CELL,
  GROUP_SIZE,
  ObjectId,
  Point,
  projectPoint,
  readPoint,
  setPointCoords,
  writePoint,
} from '../../../../engine/game/index.ts';
import type { Scenario } from '../../../../engine/replay/index.ts';
import { midAir } from '../../../../engine/replay/index.ts';
import { ACORNSVILLE, lineSegments, linesOfObject } from '../../../../engine/world/index.ts';
import { planeOf } from '../../../kit/readings.ts';
import { blankCopy } from '../../../kit/survey.ts';
import { minus, type Vec } from '../../../kit/vec.ts';

export const TREE = ObjectId.firstGroup;
export const TREE_LINES = linesOfObject(ACORNSVILLE, TREE);
const [EAST, NORTH, SPACING] = [200, 76, 2];

export const AVENUE = structuredClone(ACORNSVILLE);
for (let member = 0; member < GROUP_SIZE; member++) {
  AVENUE.xGroupObjectHi[member] = EAST;
  AVENUE.zGroupObjectHi[member] = NORTH + SPACING * member;
}

export const DOWN_THE_AVENUE: Scenario = {
  seed: 1,
  steps: [{ frames: 200, passes: 60, set: midAir({ x: EAST * CELL - 60, y: 50, z: (NORTH - 3) * CELL }) }],
};

const BRANCHES = TREE_LINES.flatMap((line) => lineSegments(AVENUE, line));

/** Nearer than this, a tree has left the window. */
const NEAREST = 150;

/** The lines of the trees that the game is not drawing, projected for comparison. */
export function missingTrees(from: Game, drawn: number | undefined): Vec[][] {
  const game = blankCopy(from);
  const { at } = planeOf(game);
  function onScreen(place: Vec): Vec {
    writePoint(game, Point.scratch, minus(place, at));
    setPointCoords(game, Point.scratch, game.matrix1);
    game.pointStatus[Point.scratch] = 0;
    projectPoint(game, Point.scratch);
    return readPoint(game, Point.scratch);
  }
  return BRANCHES.filter(({ place, from }) => place !== drawn && from.z > at.z + NEAREST).map((branch) =>
    [branch.from, branch.to].map(onScreen),
  );
}

/** The place at which the tree stood when this frame last looked for it. */
export function placeOfTree(game: Game): number {
  return (game.object.z[TREE] / CELL - NORTH) / SPACING;
}
