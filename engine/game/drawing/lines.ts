import type { Game } from '../game.ts';
import { Point } from '../ids.ts';
import { wrap16 } from '../maths/numbers.ts';
import type { DrawingReason } from '../visibility/reasons.ts';
import { clipLine, type LineEnd } from './clipping.ts';
import { lineBufferOf, newPlane, oldPlane } from './colours.ts';
import { clearGroupOfFour, lightPixel, type Plane } from './screen.ts';
import { findPixels, MOST_PIXELS, type Stroke } from './stroke.ts';

export const LINE_BUFFER_CAPACITY = 48;

/** Room for the pixels of the stroke in hand. */
const PLACES = new Uint16Array(MOST_PIXELS);

/** A projected point as the end of a line. Projection leaves z alone for the sake of its sign. */
export function lineEndAt({ point }: Game, id: number): LineEnd {
  return { x: point.x[id], y: point.y[id], behind: point.z[id] < 0 };
}

/**
 * Clips a line to the view and, if any of it is left, draws that in the hidden bit plane and notes it for erasing.
 *
 * This is also the game's whole answer to lines that pass behind the pilot. Dividing by a negative distance
 * throws a point to the wrong side of the centre, but it still lies on the right straight line. What should be
 * seen is the ray that leaves the good end and heads directly away from the false one.
 *
 * A line that finds its buffer full is not drawn, since it could never be erased.
 *
 * Quirk: 1 is added to a line's width and height. That is just right for a line drawn from end to end, but it
 * tilts a long ray a little towards 45°.
 *
 * @routine
 */
export function drawClippedLine(
  game: Game,
  start: LineEnd,
  end: LineEnd,
  horizon: boolean,
): Stroke | DrawingReason {
  const stroke = clipLine(start, end, horizon);
  if (stroke === null) return 'clippedAway';
  const plane = newPlane(game);
  const buffer = lineBufferOf(game, plane);
  if (!hasRoomForStroke(buffer.length, LINE_BUFFER_CAPACITY)) return 'bufferFull';
  buffer.push(stroke);
  drawCanopyLine(game, stroke, plane, 'draw');
  return stroke;
}

/**
 * A line buffer has a fixed size.
 *
 * @test
 */
function hasRoomForStroke(count: number, capacity: number): boolean {
  return count < capacity;
}

/**
 * Draws a clipped line in one of the screen's two bit planes, or erases it from one, by Bresenham's algorithm.
 *
 * It never counts a length. It runs until it steps past the line's limit or reaches the border, which is what
 * lets the clipper get away with finding a single pixel. Rather than ask at each pixel whether it is drawing or
 * erasing, the original has its instructions rewritten beforehand by ModifyDrawRoutine.
 *
 * Quirk: a line and its reverse usually light different pixels.
 *
 * @routine
 */
export function drawCanopyLine(game: Game, stroke: Stroke, plane: Plane, job: 'draw' | 'erase'): void {
  const { canopy } = game;
  const count = findPixels(stroke, PLACES);
  if (job === 'draw') for (let pixel = 0; pixel < count; pixel++) lightPixel(canopy, plane, PLACES[pixel]);
  else for (let pixel = 0; pixel < count; pixel++) clearGroupOfFour(canopy, plane, PLACES[pixel]);
}

/**
 * Draws the right half of the horizon, by mirroring the left half through the point that is straight ahead.
 *
 * That costs two subtractions, where a third point would cost a rotation and a projection.
 *
 * Quirk: nothing ever writes the mirrored point's z, yet its sign is read. In the original it holds a stray
 * value from the program file, which luckily is positive.
 *
 * @routine
 */
export function drawHalfHorizon(game: Game): void {
  const { x, y } = game.point;
  x[Point.horizonRight] = wrap16(2 * x[Point.horizonCentre] - x[Point.horizonLeft]);
  y[Point.horizonRight] = wrap16(2 * y[Point.horizonCentre] - y[Point.horizonLeft]);
  drawClippedLine(game, lineEndAt(game, Point.horizonCentre), lineEndAt(game, Point.horizonRight), true);
}

/**
 * Erases the picture that has just been hidden, by going over its lines again.
 *
 * That is usually far quicker than wiping the view, and the buffer holds the lines as they were drawn, so nothing
 * is clipped twice. It clears pixels four at a time, which is sloppy but safe: every line in that bit plane is
 * going anyway.
 *
 * Quirk: the sights and the corners are in no buffer. They stay in the hidden bit plane, with bites taken out of
 * them, until they are drawn again.
 *
 * @routine
 */
export function eraseCanopyLines(game: Game): void {
  const plane = oldPlane(game);
  const buffer = lineBufferOf(game, plane);
  for (let newest = buffer.length - 1; newest >= 0; newest--)
    drawCanopyLine(game, buffer[newest], plane, 'erase');
  buffer.length = 0;
}
