import type { Game } from '../game.ts';
import { addPointToObject, addTempToPoint, readPoint, writeObject, writePoint } from '../geometry/points.ts';
import { setObjPointCoords, setPointCoords } from '../geometry/rotation.ts';
import { low, whole } from '../maths/numbers.ts';
import { type Vector, wholeParts } from '../maths/vector.ts';
import { LEFT_HEAD, LEFT_TAIL, RIGHT_HEAD, RIGHT_TAIL, Shot, TRAIL_ENDS } from './trails.ts';

/** How much faster than the plane the bullets go, in feet a frame. */
export const MUZZLE_SPEED = 200;

/** Where the left trail's tail starts, from the pilot: out to the left, a little down, and far behind. */
export const LEFT_TAIL_START: Vector = { x: -10, y: -4, z: -236 };

/**
 * Fires a shot: puts the four ends of two bullet trails on the map, and gives them a velocity.
 *
 * The guns are fixed to the plane, but the bullets must not be. So everything is first written down along the
 * plane's axes, and then rotated by matrix 2 into the world's. From then on the shot owes the plane nothing.
 *
 * The routine is assembled from parts that the scenery needed anyway, and is thrifty with them: two full
 * rotations, two cheap ones and an addition give all five vectors. It does nothing while a shot is in the air or
 * an alien is exploding. The steps are in the order of Mark Moxon's account: the original does the fourth before
 * the second, which changes nothing.
 *
 * Quirk: it runs before this frame's matrices are built, so the shot goes where the sights were pointing in the
 * picture that the pilot was looking at.
 *
 * Quirk: the speed is worked out in a single byte. At a forward speed of 56 feet a frame it would wrap to 0 and
 * the bullets would hang in the air, but the flight model brakes any dive at 48.
 *
 * @routine
 */
export function fireGuns(game: Game): void {
  if (game.firingStatus !== Shot.none || game.hitTimer !== 0) return;
  game.firingStatus = Shot.inTheAir;

  aimVelocity(game);
  rotateVelocity(game);
  shareVelocity(game);

  aimLeftTail(game);
  rotateLeftTail(game);
  copyPlanePosition(game);
  gatherAtPlane(game);
  placeLeftTail(game);

  findLeftHead(game);
  const gapBetweenGuns = findRightTail(game);
  findRightHead(game, gapBetweenGuns);
  placeOtherEnds(game);
}

/**
 * Points the velocity along the nose: the plane's own forward speed, and 200 feet a frame more.
 *
 * @step
 */
function aimVelocity(game: Game): void {
  const speed = low(whole(game.velocityP.z) + MUZZLE_SPEED);
  writePoint(game, LEFT_TAIL.velocity, { x: 0, y: 0, z: speed });
}

/**
 * Rotates the velocity into the world's axes.
 *
 * @step
 */
function rotateVelocity(game: Game): void {
  setPointCoords(game, LEFT_TAIL.velocity, game.matrix2);
}

/**
 * Gives the other three ends the same velocity.
 *
 * @step
 */
function shareVelocity(game: Game): void {
  const velocity = readPoint(game, LEFT_TAIL.velocity);
  for (const end of [LEFT_HEAD, RIGHT_TAIL, RIGHT_HEAD]) writePoint(game, end.velocity, velocity);
}

/**
 * Writes down the way from the pilot to the left tail, along the plane's axes.
 *
 * @step
 */
function aimLeftTail(game: Game): void {
  writePoint(game, LEFT_TAIL.point, LEFT_TAIL_START);
}

/**
 * Rotates that vector into the world's axes.
 *
 * @step
 */
function rotateLeftTail(game: Game): void {
  setPointCoords(game, LEFT_TAIL.point, game.matrix2);
}

/**
 * Borrows the left head's point, which is not needed yet, to hold the plane's position on the map.
 *
 * @step
 */
function copyPlanePosition(game: Game): void {
  writePoint(game, LEFT_HEAD.point, wholeParts(game.plane));
}

/**
 * Puts all four objects where the pilot is.
 *
 * @step
 */
function gatherAtPlane(game: Game): void {
  const position = readPoint(game, LEFT_HEAD.point);
  for (const end of TRAIL_ENDS) writeObject(game, end.object, position);
}

/**
 * Moves the first object out to the left tail.
 *
 * @step
 */
function placeLeftTail(game: Game): void {
  addPointToObject(game, LEFT_TAIL.point, LEFT_TAIL.object);
}

/**
 * Finds the way to the left head: to the left tail, and then along the length of a trail.
 *
 * @step
 */
function findLeftHead(game: Game): void {
  setObjPointCoords(game, LEFT_HEAD.point, LEFT_TAIL.point, game.matrix2);
}

/**
 * Finds the way to the right tail: to the left tail, and then across the gap between the guns.
 *
 * @step
 */
function findRightTail(game: Game): Vector {
  return setObjPointCoords(game, RIGHT_TAIL.point, LEFT_TAIL.point, game.matrix2).vector;
}

/**
 * Finds the way to the right head with no multiplying: the gap has just been rotated, and is the same there.
 *
 * @step
 */
function findRightHead(game: Game, gapBetweenGuns: Vector): void {
  addTempToPoint(game, gapBetweenGuns, LEFT_HEAD.point, RIGHT_HEAD.point);
}

/**
 * Moves the other three objects out to their ends.
 *
 * @step
 */
function placeOtherEnds(game: Game): void {
  for (const end of [LEFT_HEAD, RIGHT_TAIL, RIGHT_HEAD]) addPointToObject(game, end.point, end.object);
}
