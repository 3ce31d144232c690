import { mapPosition } from '../flight/position.ts';
import type { Game } from '../game.ts';
import { ObjectId } from '../ids.ts';
import { high, wrap8 } from '../maths/numbers.ts';
import { isPastQuarterTurn } from '../maths/sine.ts';
import { mapAxes } from '../maths/vector.ts';
import { isInBox } from './boxes.ts';
import { scorePoints } from './scoring.ts';

/** The seven boxes, each named by where its three entries start in the skill zone tables. */
export const Zone = { underBridge: 0, overBridge: 3, bridge: 6, buildings: [9, 12, 15], street: 18 } as const;

/** What a stunt pays, in tens, when it is flown the right way up. */
export const STUNT_PAY = { bridge: 5, street: 10 } as const;

type Outcome = 'crash' | 'clear' | keyof typeof STUNT_PAY;

/**
 * Tests whether the plane has hit the bridge or the town, or is earning points there. Returns true for a crash.
 *
 * This is all the collision detection that the scenery has; trees and hills can be flown through. The bridge is a
 * solid block with two holes cut in it, and the town is empty space with three blocks put in.
 *
 * Points are noted while the plane is inside and paid as it leaves, so a pass pays once, and only if you survive
 * it. Flying it upside down pays double, but only the last frame inside counts.
 *
 * Quirk: the original learns which way up the plane is by reading its own dashboard, from the screen.
 *
 * @routine
 */
export function checkFlyingSkills(game: Game, object: number): boolean {
  if (!isNear(game, object)) return false;
  const outcome = object === ObjectId.bridge ? outcomeAtBridge(game) : outcomeInTown(game);
  if (outcome === 'crash') return true;
  if (outcome !== 'clear') {
    game.pointsToAward = STUNT_PAY[outcome] * (isPastQuarterTurn(game.rotation.z) ? 2 : 1);
  } else if (game.pointsToAward !== 0) {
    scorePoints(game, game.pointsToAward);
    game.pointsToAward = 0;
  }
  return false;
}

/** A rough test, on high bytes, that spares nearly every frame the boxes. */
function isNear(game: Game, object: number): boolean {
  const { x, z } = mapPosition(game);
  const cellsEast = wrap8(high(x) - high(game.object.x[object]));
  const cellsNorth = wrap8(high(z) - high(game.object.z[object]));
  return Math.min(cellsEast, cellsNorth) >= -5 && Math.max(cellsEast, cellsNorth) <= 4;
}

function outcomeAtBridge(game: Game): Outcome {
  if (!checkBridgeAndTown(game, Zone.bridge) || checkBridgeAndTown(game, Zone.overBridge)) return 'clear';
  return checkBridgeAndTown(game, Zone.underBridge) ? 'bridge' : 'crash';
}

function outcomeInTown(game: Game): Outcome {
  if (Zone.buildings.some((zone) => checkBridgeAndTown(game, zone))) return 'crash';
  return checkBridgeAndTown(game, Zone.street) ? 'street' : 'clear';
}

/**
 * Tests whether the plane, taken as a single point, is inside one of seven upright boxes.
 *
 * The boxes are data of their own. Nothing ties them to the lines that draw the bridge and the town.
 *
 * Quirk: the top byte of the plane's position is ignored. The boxes repeat every 65,536 feet in every direction,
 * though the scenery does not, so it is possible to crash into a building that is not there.
 *
 * @routine
 */
export function checkBridgeAndTown(game: Game, zone: number): boolean {
  const { skillZoneLo, skillZoneHi, skillZoneSize } = game.world;
  const entries = { x: zone, y: zone + 1, z: zone + 2 };
  const corner = mapAxes(entries, (entry) => 256 * skillZoneHi[entry] + skillZoneLo[entry]);
  const size = mapAxes(entries, (entry) => 4 * skillZoneSize[entry]);
  return isInBox(mapPosition(game), corner, size);
}
