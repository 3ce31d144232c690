import type { Game } from '../game.ts';
import { divideScaled, scaleDown } from '../maths/divide.ts';
import { signed, unsigned16 } from '../maths/numbers.ts';
import { PointStatus } from './point-status.ts';
import { readPoint } from './points.ts';

/** The pixel that lies straight ahead. It is well above the middle of the view. */
export const STRAIGHT_AHEAD = { x: 80, y: 96 } as const;

/**
 * Projects a point: replaces its x and y in camera space with its position on the screen, by dividing each by its
 * distance ahead.
 *
 * The height is doubled first, because a pixel is twice as wide as it is tall. The point's z is left alone, and
 * the result may lie thousands of pixels outside the view. On the way, the routine notes in `pointStatus`
 * whether the point was far off to one side, which lets whole lines be dropped at a glance.
 *
 * There is no near plane. A point behind the pilot is projected like any other, and lands on the wrong side of
 * the centre. DrawClippedLine sees that its z is negative, and makes good use of it.
 *
 * Quirk: a y of −32768 doubles to 0, and so lands level with the nose.
 *
 * @routine
 */
export function projectPoint(game: Game, point: number): void {
  // Lines share points, and pixels must not be projected a second time.
  if (game.pointStatus[point] & PointStatus.projected) return;

  const { x, y, z } = readPoint(game, point);
  const across = Math.abs(x);
  const up = unsigned16(2 * Math.abs(y));
  const depth = Math.max(1, Math.abs(z));

  let status: number = PointStatus.projected;
  if (x < 0) status |= PointStatus.left;
  if (y < 0) status |= PointStatus.below;
  if (across >= depth) status |= PointStatus.farToSide;
  if (up >= depth) status |= PointStatus.farAboveOrBelow;
  game.pointStatus[point] |= status;

  const offset = scaleDown(divideScaled(across, depth), divideScaled(up, depth));
  const behind = z < 0;
  game.point.x[point] = STRAIGHT_AHEAD.x + signed(offset.x, x < 0 !== behind);
  game.point.y[point] = STRAIGHT_AHEAD.y + signed(offset.y, y < 0 !== behind);
}
