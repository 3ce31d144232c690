// The original never starts in mid-air, so its dashboard is not made for a state that jumps. The hands would catch
// up in their turn, but the lamps, the throttle and the fuel gauge would stay wrong until the game changed them.

import type { Game } from '../game/index.ts';
import {
  assign,
  drawFuelPixel,
  drawLamp,
  FULL_TANK,
  Indicator,
  indicatorB,
  indicatorT,
  LAMPS,
  Point,
  projectAxisAngle,
  repairRadarCross,
  setMatrices,
  setPointCoords,
  updateIndicator,
  wholeParts,
  writePoint,
} from '../game/index.ts';
import { type Cell, contentsOf, type Table, writeCell } from './cells.ts';
import { DASHBOARD_FIELDS } from './fields.ts';
import { copyGame } from './snapshot.ts';

/** The fields from which some dial, bar or lamp gets its reading, directly or by way of the flight model. */
const SHOWN =
  /^(yPlane|[xyz]Rotation|[xyz]Velocity|yTurn|\w+Position|thrust|fuelLevel|(uc|flaps|brakes|theme)Status)$/;

/** Whether writing these cells leaves the dashboard showing something that is no longer so. */
export function upsetsDials(written: readonly Cell[]): boolean {
  return written.some(({ field }) => SHOWN.test(field));
}

/** Redraws the whole dashboard from the state as it stands, and returns the cells that changed. The flight is unaffected. */
export function showTrueDials(game: Game): Cell[] {
  const scratch = copyGame(game);
  feelTheAir(scratch);
  drawEverything(scratch);

  const changed: Cell[] = [];
  for (const field of DASHBOARD_FIELDS) {
    const [before, after] = [contentsOf(game, field), contentsOf(scratch, field)];
    if (typeof after === 'number') {
      if (after !== before) changed.push({ field: field.name });
      writeCell(game, { field: field.name }, after);
      continue;
    }
    for (let index = 0; index < after.length; index++)
      if (after[index] !== (before as Table)[index]) changed.push({ field: field.name, index });
    (before as Table).set(after as Table);
  }
  return changed;
}

/** The horizon and the airspeed show what the flight model has yet to work out. */
function feelTheAir(game: Game): void {
  const { x, y, z } = game.rotation;
  setMatrices(game, projectAxisAngle(x), projectAxisAngle(y), projectAxisAngle(z));
  writePoint(game, Point.airflow, wholeParts(game.velocity));
  assign(game.velocityP, setPointCoords(game, Point.airflow, game.matrix1).vector);
}

function drawEverything(game: Game): void {
  for (const indicator of Object.values(Indicator)) updateIndicator(game, indicator);
  // Once more, since rubbing out the old long hand may have bitten it.
  updateIndicator(game, Indicator.shortHand);
  drawLamp(game, LAMPS.undercarriage, game.ucStatus !== 0);
  drawLamp(game, LAMPS.flaps, game.flapsStatus !== 0);
  indicatorB(game);
  indicatorT(game);
  for (let unit = 0; unit < FULL_TANK; unit++) drawFuelPixel(game, unit, unit >= game.fuelLevel);
  repairRadarCross(game);
}
