import type { Game } from '../game.ts';
import { Line } from '../ids.ts';
import type { Keys } from '../keys.ts';
import { forgetLine } from '../visibility/line-lists.ts';
import { Colour, flipColours, newPlane, oldPlane, setLogicalColour } from './colours.ts';
import { drawGunSights } from './fittings.ts';
import { drawClippedLine, drawHalfHorizon, eraseCanopyLines, lineEndAt } from './lines.ts';

/**
 * Draws one picture, shows it, and erases the one before.
 *
 * The lines go into the plane that the palette is hiding, so the pilot never sees them being drawn. Two changes
 * to the palette then swap the pictures, and the old one is cleaned away out of sight. It is double buffering on
 * a machine with room for one screen, and the price is that a four-colour mode shows only black and white.
 *
 * Quirk: after loading, the palette is still the machine's own until the first picture is finished. That one is
 * drawn in plain sight, in yellow.
 *
 * @routine
 */
export function drawCanopyView(game: Game, keys: Keys): void {
  if (game.linesToShow.length > 0) {
    for (const line of game.linesToShow) drawListedLine(game, line);
    drawGunSights(game, keys);
    setLogicalColour(game, oldPlane(game), Colour.black);
    setLogicalColour(game, newPlane(game), Colour.white);
    eraseCanopyLines(game);
  }
  flipColours(game);
}

/**
 * Draws one line, and clears the statuses of its ends so that the next frame works them out afresh.
 *
 * @step
 */
function drawListedLine(game: Game, line: number): void {
  if (line === Line.horizon) drawHalfHorizon(game);
  forgetLine(game, line);
  const start = lineEndAt(game, game.world.lineStartPointId[line]);
  const end = lineEndAt(game, game.world.lineEndPointId[line]);
  drawClippedLine(game, start, end, false);
}
