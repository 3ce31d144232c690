import { fireGuns } from '../bullets/fire-guns.ts';
import { Indicator } from '../dashboard/indicators.ts';
import { indicatorB } from '../dashboard/lamps.ts';
import { updateDash7To11, updateDashboard, updateIndicator } from '../dashboard/update-dashboard.ts';
import type { Game } from '../game.ts';
import { setMatrices } from '../geometry/matrices.ts';
import { projectAxisAngle } from '../maths/sine.ts';
import { applyFlightModel } from './apply-flight-model.ts';
import { moveControl, moveThrottle } from './controls.ts';
import { type KeyLogger, Pair } from './key-logger.ts';
import { indicatorF, indicatorU, processOtherKeys } from './switches.ts';

/** How the key logger gives each switch, within its pair. */
const Press = { undercarriage: -1, brakes: 1, flaps: -1, fire: 1 } as const;

/**
 * Does the plane's whole share of a frame: moves the controls, works the switches, builds the matrices, takes
 * one step of flight and redraws three indicators. Returns true if the plane has crashed.
 *
 * The order matters. The guns fire before the matrices are rebuilt, and the matrices are rebuilt before the plane
 * turns, so both the shot and the picture use an attitude that is a step old.
 *
 * Quirk: the game counts the frames in which each control's key is held. Every 256th, the count wraps round and
 * its carry nudges the control by one.
 *
 * @routine
 */
export function updateFlightModel(game: Game, keyLogger: KeyLogger): boolean {
  moveControl(game, Pair.elevator, keyLogger[Pair.elevator]);
  moveControl(game, Pair.rudder, keyLogger[Pair.rudder]);
  moveControl(game, Pair.aileron, keyLogger[Pair.aileron]);
  moveThrottle(game, keyLogger[Pair.throttle]);
  if (keyLogger[Pair.throttle] !== 0) updateIndicator(game, Indicator.throttle);

  const gearOrBrakes = newPress(game, keyLogger, Pair.undercarriageOrBrakes);
  if (gearOrBrakes === Press.undercarriage) indicatorU(game);
  if (gearOrBrakes === Press.brakes) indicatorB(game);
  const flapsOrFire = newPress(game, keyLogger, Pair.flapsOrFire);
  if (flapsOrFire === Press.flaps) indicatorF(game);
  if (flapsOrFire === Press.fire) fireGuns(game);

  const pitch = projectAxisAngle(game.rotation.x);
  const heading = projectAxisAngle(game.rotation.y);
  const roll = projectAxisAngle(game.rotation.z);
  setMatrices(game, pitch, heading, roll);

  if (applyFlightModel(game, keyLogger)) return true;
  updateDashboard(game);
  updateDash7To11(game);
  return false;
}

/** Which switch of a pair has just been pressed, or 0 for neither. */
function newPress(game: Game, keyLogger: KeyLogger, pair: number): number {
  return processOtherKeys(game, pair, keyLogger[pair]);
}
