import { fireGuns } from '../bullets/fire-guns.ts';
import type { Game } from '../game.ts';
import { setMatrices } from '../geometry/matrices.ts';
import { projectAxisAngle } from '../maths/sine.ts';
import { applyFlightModel } from './apply-flight-model.ts';
import { moveControl, moveThrottle } from './controls.ts';
import { type KeyLogger, Pair } from './key-logger.ts';
import { indicatorF, indicatorU, processOtherKeys } from './switches.ts';

/**
 * Does the plane's whole share of a frame: moves the controls, works the switches, builds the matrices and takes
 * one step of flight. Returns true if the plane has crashed.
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

  const gearOrBrakes = processOtherKeys(
    game,
    Pair.undercarriageOrBrakes,
    keyLogger[Pair.undercarriageOrBrakes],
  );
  if (gearOrBrakes < 0) indicatorU(game);
  const flapsOrFire = processOtherKeys(game, Pair.flapsOrFire, keyLogger[Pair.flapsOrFire]);
  if (flapsOrFire < 0) indicatorF(game);
  if (flapsOrFire > 0) fireGuns(game);

  const pitch = projectAxisAngle(game.rotation.x);
  const heading = projectAxisAngle(game.rotation.y);
  const roll = projectAxisAngle(game.rotation.z);
  setMatrices(game, pitch, heading, roll);

  return applyFlightModel(game, keyLogger);
}
