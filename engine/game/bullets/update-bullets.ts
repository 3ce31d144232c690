import type { Game } from '../game.ts';
import { addPointToObject } from '../geometry/points.ts';
import { Line } from '../ids.ts';
import { isPointInRange } from '../visibility/distance.ts';
import { isObjectVisible, setObjectCoords } from '../visibility/objects.ts';
import { LEFT_HEAD, LEFT_TAIL, RIGHT_HEAD, RIGHT_TAIL, Shot } from './trails.ts';

/**
 * Moves both trails on by one frame, and ends the shot once any of the four ends is out of sight.
 *
 * There is no gravity, no drag and no timer. Each end has its velocity added, and is then looked at like any
 * piece of scenery. The shot is over when a tail goes into the ground, or an end leaves a cube around the pilot.
 * Only the tails are tested against the ground, so that a streak sinks all the way in before it vanishes.
 *
 * Quirk: the cube moves and turns with the plane. A bullet's path is its own, but its lifetime is not.
 *
 * Quirk: a height of 32,768 feet reads as a negative number, so a shot can also "land" on the top of the sky.
 *
 * @routine
 */
export function updateBullets(game: Game): void {
  for (const end of [RIGHT_HEAD, RIGHT_TAIL, LEFT_HEAD, LEFT_TAIL]) {
    addPointToObject(game, end.velocity, end.object);
    setObjectCoords(game, end.object, end.point);
    const inSight = isObjectVisible(game, end.object) && isPointInRange(game, end.point, Line.leftTrail);
    if (!inSight) game.firingStatus = Shot.none;
  }
}
