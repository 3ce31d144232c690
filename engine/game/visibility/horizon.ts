import type { Game } from '../game.ts';
import { markPlaced } from '../geometry/point-status.ts';
import { writePoint } from '../geometry/points.ts';
import { setPointCoords } from '../geometry/rotation.ts';
import { Point } from '../ids.ts';
import { isPastQuarterTurn } from '../maths/sine.ts';
import type { Vector } from '../maths/vector.ts';

const HORIZON_DISTANCE = 10240;
const HORIZON_HALF_WIDTH = 4096;

/**
 * Works out the two ends of line 0, the left half of the horizon, in camera space. DrawHalfHorizon mirrors it for
 * the right.
 *
 * The horizon is not on the map. It is a level line held out in front of the pilot at eye height, and rotated by
 * matrix 4, which knows the pitch and the roll but not the heading. So it never dips, however high you climb.
 *
 * Quirk: it is put behind the plane if the nose has gone past the vertical, but AdjustRotation folds such a
 * pitch back first. In play that happens only with the nose exactly straight up.
 *
 * @routine
 */
export function processHorizonLine(game: Game): void {
  const z = isPastQuarterTurn(game.rotation.x) ? -HORIZON_DISTANCE : HORIZON_DISTANCE;
  placeHorizonPoint(game, Point.horizonLeft, { x: -HORIZON_HALF_WIDTH, y: 0, z });
  placeHorizonPoint(game, Point.horizonCentre, { x: 0, y: 0, z });
}

function placeHorizonPoint(game: Game, point: number, level: Vector): void {
  writePoint(game, point, level);
  markPlaced(game, point);
  setPointCoords(game, point, game.matrix4);
}
