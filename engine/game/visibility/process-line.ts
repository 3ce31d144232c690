import type { Game } from '../game.ts';
import { isPlaced, markPlaced } from '../geometry/point-status.ts';
import { setObjPointCoords } from '../geometry/rotation.ts';
import { anchorOf, hangsFromObject, isBullet, Line, parentPointOf } from '../ids.ts';
import { isPointInRange } from './distance.ts';
import { nextObjectGroup } from './groups.ts';
import { processHorizonLine } from './horizon.ts';
import { isExamined, isObjectVisible, setObjectCoords } from './objects.ts';
import type { LineReason } from './reasons.ts';
import { processRunwayLine } from './runway.ts';

export const RELATED_POINTS_CAPACITY = 49;

/** The last object that a line has been the first to look at in this frame, if there is one. */
interface Search {
  examined: number | null;
}

/**
 * Transforms both ends of a line into camera space, and says why the line is hidden, if it is.
 *
 * The engine never works through a list of objects. It starts from a line, climbs from each end through its
 * parents to an object, and works out only what it finds on the way. Whatever it works out is flagged, so that
 * other lines which share a point or an object get it for nothing.
 *
 * A line with both ends behind the pilot is hidden. If it belongs to a tree or a hill, that shape is offered to
 * the next of its eight places.
 *
 * Quirk: a parent joins `relatedPoints` on the way up, before anyone knows whether its object is in range. So
 * each line of a distant object adds its chain again, and that is what fills the list.
 *
 * @routine
 */
export function processLine(game: Game, line: number, checkDistance: boolean): LineReason | null {
  if (line === Line.horizon) {
    processHorizonLine(game);
    return null;
  }
  const start = game.world.lineStartPointId[line];
  const end = game.world.lineEndPointId[line];
  const search: Search = { examined: null };

  const reason =
    line <= Line.lastDash
      ? processRunwayLine(game, line)
      : (placeEnd(game, line, start, checkDistance, search) ??
        placeEnd(game, line, end, checkDistance, search));
  if (reason) return reason;

  if (!areBothBehind(game.point.z[start], game.point.z[end])) return null;
  if (search.examined !== null) nextObjectGroup(game, search.examined);
  return 'behind';
}

function placeEnd(
  game: Game,
  line: number,
  point: number,
  checkDistance: boolean,
  search: Search,
): LineReason | null {
  const reason = isPlaced(game, point) ? null : placePoint(game, point, search);
  if (reason) return reason;
  // An end that is too far off is left unflagged, so the next line to need it will transform it again.
  if (checkDistance && !isPointInRange(game, point, line)) return 'lineTooFar';
  markPlaced(game, point);
  return null;
}

/** Transforms whatever a point hangs from, if that is still to do, and then the point itself. */
function placePoint(game: Game, point: number, search: Search): LineReason | null {
  if (!hangsFromObject(game.world, point)) {
    const parent = parentPointOf(game.world, point);
    return placeParent(game, parent, search) ?? placeFrom(game, parent, point);
  }
  const object = game.world.objectPoints[point];
  // UpdateBullets has already transformed the ends of the trails.
  if (isBullet(object)) return isObjectVisible(game, object) ? null : 'noBullet';
  if (!isExamined(game, object)) {
    setObjectCoords(game, object, anchorOf(object));
    search.examined = object;
  }
  return isObjectVisible(game, object) ? placeFrom(game, anchorOf(object), point) : 'objectHidden';
}

function placeParent(game: Game, parent: number, search: Search): LineReason | null {
  if (isPlaced(game, parent)) return null;
  if (!hasRoomForRelatedPoint(game.relatedPoints.length, RELATED_POINTS_CAPACITY)) return 'relatedPointsFull';
  game.relatedPoints.push(parent);
  const reason = placePoint(game, parent, search);
  if (!reason) markPlaced(game, parent);
  return reason;
}

function placeFrom(game: Game, base: number, point: number): LineReason | null {
  return setObjPointCoords(game, point, base, game.matrix1).overflow ? 'pointOverflow' : null;
}

/**
 * A parent may be flagged only if there is room to note that its flag will need clearing.
 *
 * @test
 */
function hasRoomForRelatedPoint(count: number, capacity: number): boolean {
  return count < capacity;
}

/**
 * A point is behind the pilot if its z is negative.
 *
 * @test
 */
export function areBothBehind(startZ: number, endZ: number): boolean {
  return startZ < 0 && endZ < 0;
}
