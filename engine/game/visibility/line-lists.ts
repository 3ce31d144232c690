// There is no time to test 193 lines in every frame, so they are kept in two lists:
//
//   linesToShow ── fails a test ──► back of linesToHide
//   (all transformed in every frame)       │
//        ▲                                 ▼
//        └──── passes them all ──── front of linesToHide (a few are examined in each frame)

import { BACK_PLANE_2, Colour, setLogicalColour } from '../drawing/colours.ts';
import type { Game } from '../game.ts';
import { forgetPoint, PointStatus } from '../geometry/point-status.ts';
import { projectPoint } from '../geometry/projection.ts';
import { isTrail, Line } from '../ids.ts';
import { processLine } from './process-line.ts';
import type { LineReason, WedgeReason } from './reasons.ts';

export const LIST_CAPACITY = { linesToShow: 200, linesToHide: 255 } as const;

function hide(game: Game, line: number): void {
  game.linesToHide.push(line);
  game.hiddenThisFrame.push(line);
}

function stopShowing(game: Game, line: number): void {
  game.linesToShow.splice(game.linesToShow.indexOf(line), 1);
  hide(game, line);
}

/**
 * Sorts every line into the shortlist of lines to show or the queue of hidden ones, at the start of a game.
 *
 * This is the only time that all the lines are looked at together, and it takes longer than an ordinary frame.
 * Nothing is projected, so lines that are in range but off to one side are on the shortlist until the first frame.
 *
 * Quirk: nothing clears the points' statuses afterwards, so the first frame of a game draws most of its lines
 * from coordinates that were worked out here.
 *
 * @routine
 */
export function resetLineLists(game: Game): void {
  game.linesToShow.length = 0;
  game.linesToHide.length = 0;
  for (let line = 0; line < game.world.numberOfLines[0]; line++) showOrHideLine(game, line);
  game.colourCycle = BACK_PLANE_2;
  setLogicalColour(game, 3, Colour.white);
}

/**
 * Transforms the shortlist of lines to show into camera space, and sends any that is culled to the back of the
 * queue of hidden lines.
 *
 * It leaves out the test of each line's own distance. That saves time, and stops a line on the edge of its range
 * from flickering: it must come close to appear, but then stays until it leaves the view or its whole object is
 * out of range.
 *
 * @routine
 */
export function updateLinesToShow(game: Game): void {
  for (const line of game.linesToShow.slice()) {
    if (processLine(game, line, false)) stopShowing(game, line);
  }
}

/**
 * Gives another look to the hidden line that has waited longest.
 *
 * A line that fails goes to the back again, so the queue is a round robin. A bullet trail is thrown away
 * instead, and only the next shot brings it back.
 *
 * @routine
 */
export function processLinesToHide(game: Game): void {
  for (;;) {
    const line = game.linesToHide.shift();
    if (line === undefined) return;
    if (isTrail(line)) continue;
    showOrHideLine(game, line);
    return;
  }
}

/**
 * Tests a line, its own distance included, and adds it to the shortlist of lines to show or the queue of hidden ones.
 *
 * A line that passes has had its ends transformed into camera space, and so is in time to be drawn in this same frame.
 *
 * @routine
 */
export function showOrHideLine(game: Game, line: number): LineReason | null {
  const reason = processLine(game, line, true);
  if (reason) hide(game, line);
  else game.linesToShow.push(line);
  return reason;
}

/**
 * Projects the ends of every line on the shortlist of lines to show, and culls those that lie wholly beyond one
 * face of the view frustum.
 *
 * The frustum is much wider than the window: 45° to each side, against 16.5°. So a line is usually on the shortlist
 * before the plane turns towards it, and need not wait in the queue. The price is that about half of the shortlist
 * puts nothing on the screen.
 *
 * Last, it clears the statuses of the parents that were climbed through, since no line will do that for them.
 *
 * @routine
 */
export function processLinesToShow(game: Game): void {
  for (const line of game.linesToShow.slice()) {
    if (projectLine(game, line)) stopShowing(game, line);
  }
  for (const point of game.relatedPoints) forgetPoint(game, point);
}

/**
 * Projects both ends of a line, and says whether it is outside the view frustum. The horizon is always kept.
 *
 * @step
 */
function projectLine(game: Game, line: number): WedgeReason | null {
  const start = game.world.lineStartPointId[line];
  const end = game.world.lineEndPointId[line];
  projectPoint(game, start);
  projectPoint(game, end);
  return line === Line.horizon ? null : checkWedge(game.pointStatus[start], game.pointStatus[end]);
}

/**
 * If both ends of a line are beyond the same face of the view frustum, so is everything between them.
 *
 * @test
 */
export function checkWedge(startStatus: number, endStatus: number): WedgeReason | null {
  const both = startStatus & endStatus;
  const differences = startStatus ^ endStatus;
  if (both & PointStatus.farToSide && !(differences & PointStatus.left)) return 'offToTheSide';
  if (both & PointStatus.farAboveOrBelow && !(differences & PointStatus.below)) return 'aboveOrBelow';
  return null;
}

/** Clears the statuses of both ends of a line. */
export function forgetLine(game: Game, line: number): void {
  forgetPoint(game, game.world.lineStartPointId[line]);
  forgetPoint(game, game.world.lineEndPointId[line]);
}
