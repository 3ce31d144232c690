// The runway's points, from above:     2 ── 21 ── 3
//                                      │    ¦     │     6 to 19 are the ends of seven dashes,
//                                      │    ¦     │     a sixteenth of the length apart
//                            anchor →  1 ─── 5 ── 4

import type { Game } from '../game.ts';
import { markPlaced } from '../geometry/point-status.ts';
import { addTempToPoint, readPoint, writePoint } from '../geometry/points.ts';
import { setObjPointCoords } from '../geometry/rotation.ts';
import { anchorOf, Line, ObjectId } from '../ids.ts';
import { minus, type Vector, ZERO } from '../maths/vector.ts';
import { isPointInRange } from './distance.ts';
import { isObjectVisible, ObjectStatus, setObjectCoords } from './objects.ts';
import type { LineReason } from './reasons.ts';

const Corner = { nearLeft: 1, farLeft: 2, farRight: 3, nearRight: 4 } as const;
const Centre = { nearEnd: 5, firstDash: 6, lastDash: 19, farEnd: 21 } as const;
const DASHES_TOO_FAR = 128;

/**
 * Gives the verdict on one of the runway's eleven lines, having first built the whole runway if no other line
 * has done so in this frame.
 *
 * The runway has eighteen points, but it is a rectangle: rotate its length and its width, and all the rest are
 * additions. The dashes are left out when either of two opposite corners is beyond their range.
 *
 * When the plane is over the runway, the end that is behind is slid up to just behind the pilot. A corner far
 * astern would project almost to the centre of the view, and leave too few pixels to get the edge's slope from.
 *
 * Quirk: it writes the middle of the far end to point 21, and never reads it. In the original world that point
 * is also a corner of the town, which is too far away to mind.
 *
 * @routine
 */
export function processRunwayLine(game: Game, line: number): LineReason | null {
  if (game.objectStatus[ObjectId.runway] === 0) {
    const reason = buildRunway(game);
    if (reason) return reason;
  }
  if (!isObjectVisible(game, ObjectId.runway)) return 'objectHidden';
  return line >= Line.firstDash && game.showRunwayDashes !== 0 ? 'dashesTooFar' : null;
}

/**
 * Works out the runway's four corners in camera space and, if they are near enough, its dashes.
 *
 * @step
 */
function buildRunway(game: Game): LineReason | null {
  const anchor = anchorOf(ObjectId.runway);
  if (setObjectCoords(game, ObjectId.runway, anchor)) return 'objectHidden';

  writePoint(game, Corner.nearLeft, readPoint(game, anchor));
  const length = setObjPointCoords(game, Corner.farLeft, anchor, game.matrix1);
  const width = setObjPointCoords(game, Corner.nearRight, anchor, game.matrix1);
  const lastOverflow = addTempToPoint(game, width.vector, Corner.farLeft, Corner.farRight);
  if (length.overflow || width.overflow || lastOverflow) {
    game.objectStatus[ObjectId.runway] = ObjectStatus.examined;
    return 'runwayOverflow';
  }
  setPointVisibility(game, Corner.nearRight);

  if (
    !isPointInRange(game, Corner.nearLeft, Line.dashRange) ||
    !isPointInRange(game, Corner.farRight, Line.dashRange)
  ) {
    game.showRunwayDashes = DASHES_TOO_FAR;
    return null;
  }
  const halfWidth = sixteenths(width.vector, 8);
  const dashesOverflow = placeDashes(game, length.vector, halfWidth);
  const cutOverflow = cutOffWhatIsBehind(game, halfWidth);
  return dashesOverflow || cutOverflow ? 'pointOverflow' : null;
}

function sixteenths({ x, y, z }: Vector, count: number): Vector {
  return { x: (count * x) >> 4, y: (count * y) >> 4, z: (count * z) >> 4 };
}

/** Steps up the centre line. Returns true if either end of it overflowed. */
function placeDashes(game: Game, length: Vector, halfWidth: Vector): boolean {
  const farOverflow = addTempToPoint(game, halfWidth, Corner.farLeft, Centre.farEnd);
  const nearOverflow = addTempToPoint(game, halfWidth, Corner.nearLeft, Centre.nearEnd);
  for (let point = Centre.firstDash; point <= Centre.lastDash; point++) {
    addTempToPoint(game, sixteenths(length, point - Centre.nearEnd), Centre.nearEnd, point);
  }
  setPointVisibility(game, Centre.lastDash);
  return farOverflow || nearOverflow;
}

/** Moves the two corners that are astern up to the nearest dash end behind the pilot. Returns true on overflow. */
function cutOffWhatIsBehind(game: Game, halfWidth: Vector): boolean {
  const nearEndBehind = game.point.z[Centre.firstDash] < 0;
  for (let point = Centre.firstDash + 1; point <= Centre.lastDash; point++) {
    if (game.point.z[point] < 0 === nearEndBehind) continue;
    return nearEndBehind
      ? moveCorners(game, point - 1, halfWidth, Corner.nearLeft, Corner.nearRight)
      : moveCorners(game, point, halfWidth, Corner.farLeft, Corner.farRight);
  }
  return false;
}

function moveCorners(game: Game, middle: number, halfWidth: Vector, left: number, right: number): boolean {
  const rightOverflow = addTempToPoint(game, halfWidth, middle, right);
  const leftOverflow = addTempToPoint(game, minus(ZERO, halfWidth), middle, left);
  return rightOverflow || leftOverflow;
}

/**
 * Flags the runway's points, from 1 up to `last`, as already in camera space: 4 for its corners, or 19 for its
 * dashes as well.
 *
 * Despite the name, it says nothing about whether they can be seen.
 *
 * @routine
 */
export function setPointVisibility(game: Game, last: number): void {
  for (let point = 1; point <= last; point++) markPlaced(game, point);
}
