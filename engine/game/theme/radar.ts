// The radar has two blips: a dash for the runway and a dot for the attacker.

import { stamp } from '../dashboard/pixels.ts';
import { drawVectorLine, type LineShape, lineFrom, type VectorLine } from '../dashboard/vector-line.ts';
import type { Game } from '../game.ts';
import { readObject, writeObject, writePoint } from '../geometry/points.ts';
import { setPointCoords } from '../geometry/rotation.ts';
import { ObjectId, Point } from '../ids.ts';
import { high, low, withLow, wrap8 } from '../maths/numbers.ts';
import { minus, wholeParts, ZERO } from '../maths/vector.ts';

export const Blip = { runway: 0, alien: 1 } as const;

/** What `radarBuffer` holds for a blip at the centre. */
export const RADAR_CENTRE = { x: 140, y: 208 } as const;
/** How many pixels a blip can be from the centre. */
export const RADAR_RANGE = { right: 12, ahead: 25 } as const;

/** `radarBuffer` counts upwards and the screen's rows count down. A blip's two add up to this. */
const ROW_PLUS_Y = 415;

const FAR_OFF_THE_RADAR = 336;

export type BlipPlace =
  { readonly shown: false } | { readonly shown: true; readonly right: number; readonly ahead: number };

/** The attacker's blip. */
const ONE_PIXEL: LineShape = { width: 1, height: 1 };

/**
 * Puts the runway or the attacker on the radar.
 *
 * The radar has no geometry of its own. It borrows the view's rotation, at a 256th of the usual scale so that more
 * than the whole map fits in 16 bits, and then drops the y.
 *
 * Quirk: matrix 1 includes the pitch and the roll, so the radar looks down through the cockpit's roof, not from
 * above the ground. Blips slide towards the centre as you bank, and swap sides when you are inverted.
 *
 * @routine
 */
export function updateRadarBlip(game: Game, object: number): BlipPlace {
  const cellsAway = minus(wholeParts(readObject(game, object)), wholeParts(wholeParts(game.plane)));
  writePoint(game, Point.scratch, cellsAway);
  const { x, z } = setPointCoords(game, Point.scratch, game.matrix1).vector;
  // A pixel is 32 cells wide and 16 tall. The high bytes stay as they are, to serve as signs.
  game.point.x[Point.scratch] = withLow(x, (x + 16) >> 5);
  game.point.z[Point.scratch] = withLow(z, z >> 4);
  return drawRadarBlip(game, object === ObjectId.attacker ? Blip.alien : Blip.runway);
}

/**
 * Moves a radar blip to the position that is in point 0, or leaves it off if that is out of range.
 *
 * It remembers the position, because the only way to remove a blip is to draw over it.
 *
 * Quirk: only the low bytes are tested. A blip that has left the radar comes back as an echo, sixteen map widths
 * further on.
 *
 * @routine
 */
export function drawRadarBlip(game: Game, blip: number): BlipPlace {
  drawVectorLine(game, rememberedBlip(game, blip), true);
  if (blip === Blip.runway) repairRadarCross(game);

  const x = game.point.x[Point.scratch];
  const z = game.point.z[Point.scratch];
  if (low(Math.abs(x)) > RADAR_RANGE.right || low(Math.abs(z)) > RADAR_RANGE.ahead) return { shown: false };
  const right = wrap8(x);
  const ahead = wrap8(z);
  game.radarBuffer.x[blip] = RADAR_CENTRE.x + right;
  game.radarBuffer.y[blip] = RADAR_CENTRE.y + ahead;
  const shape = getRadarVector(game, blip, high(game.rotation.y));
  drawVectorLine(game, blipLine(game, blip, shape), false);
  return { shown: true, right, ahead };
}

/** A blip as it was last drawn, whether or not it is still showing. */
export function rememberedBlip(game: Game, blip: number): VectorLine {
  return blipLine(game, blip, blip === Blip.alien ? ONE_PIXEL : runwayDash(game.previousCompass));
}

function blipLine({ radarBuffer }: Game, blip: number, shape: LineShape): VectorLine {
  return lineFrom(radarBuffer.x[blip], ROW_PLUS_Y - radarBuffer.y[blip], shape);
}

/** Redraws the cross at the centre, which stands for the plane. */
export function repairRadarCross({ dashboard }: Game): void {
  stamp(dashboard, 140, 206, 0x3000);
  stamp(dashboard, 136, 207, 0x0003);
  stamp(dashboard, 140, 207, 0x3300);
  stamp(dashboard, 140, 208, 0x3000);
  stamp(dashboard, 140, 209, 0x3000);
}

/**
 * Chooses a blip's shape: one pixel for the alien, and for the runway a dash that points to where north is.
 *
 * With only four pixels to draw it in, eight directions are enough. The heading has 256 steps to the circle.
 *
 * @routine
 */
export function getRadarVector(game: Game, blip: number, heading: number): LineShape {
  if (blip === Blip.alien) return ONE_PIXEL;
  game.previousCompass = heading;
  return runwayDash(heading);
}

/** The runway's dash for a heading. */
export function runwayDash(heading: number): LineShape {
  const eighth = low(heading + 16) >> 5;
  return {
    width: eighth % 4 === 0 ? 1 : 2,
    height: eighth % 4 === 2 ? 1 : 4,
    left: eighth < 4,
    down: eighth >= 2 && eighth < 6,
  };
}

/**
 * Takes the attacker off the radar, by asking for it to be drawn out of range, and clears its object.
 *
 * The second job matters more. A new attacker is given only the high bytes of its field's position, so this is what
 * puts it back on the ground.
 *
 * @routine
 */
export function resetRadar(game: Game): void {
  game.point.x[Point.scratch] = FAR_OFF_THE_RADAR;
  drawRadarBlip(game, Blip.alien);
  writeObject(game, ObjectId.attacker, ZERO);
}
