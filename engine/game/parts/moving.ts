// Parts 1 to 6 of the main loop: everything moves, and the consequences are worked out.

import { Shot } from '../bullets/trails.ts';
import { updateBullets } from '../bullets/update-bullets.ts';
import { updateKeyLogger } from '../flight/key-logger.ts';
import { updateFlightModel } from '../flight/update-flight-model.ts';
import type { Game } from '../game.ts';
import { Line, ObjectId } from '../ids.ts';
import type { Keys } from '../keys.ts';
import type { Ending } from '../main-loop.ts';
import { low } from '../maths/numbers.ts';
import { makeSound, Sound } from '../sound.ts';
import { alienInAcornsville } from '../theme/attacker.ts';
import { explodeAlien } from '../theme/explosions.ts';
import { checkIfAlienIsHit } from '../theme/hits.ts';
import { spawnAlien, updateAliens } from '../theme/life-cycle.ts';
import { updateRadarBlip } from '../theme/radar.ts';
import { AlienState, isEmpty, isThemeOn, Slot, slotOf, Theme } from '../theme/slots.ts';
import { checkFlyingSkills } from '../theme/stunts.ts';
import { LIST_CAPACITY, updateLinesToShow } from '../visibility/line-lists.ts';
import { ObjectStatus } from '../visibility/objects.ts';

/** Too far for the blast to be felt, until the explosion has measured it. */
const DISTANCE_NOT_YET_KNOWN = 27;

/** The guns sound in this many frames of each shot. */
const GUNSHOTS = 2;

/** The radar is redrawn in one frame of every eight. */
const RadarSweep = { every: 8, inFrame: 4 } as const;

/**
 * Reads the keys and flies the plane. If that fires the guns, adds the bullet trails to the lines to show. It can
 * end in a crash.
 *
 * @part 1
 */
export function flyAndFire(game: Game, keys: Keys): Ending | null {
  game.hiddenThisFrame = [];
  game.events = [];
  game.sounds = [];
  spawnAlien(game);
  const wasFiring = game.firingStatus !== Shot.none;
  if (updateFlightModel(game, updateKeyLogger(keys))) return 'crash';

  if (!wasFiring && game.firingStatus !== Shot.none) {
    game.gunSoundCounter = GUNSHOTS;
    // These are still last frame's verdicts, so a shot can hit only what was in range before it was fired.
    game.alienStatus.set(game.objectStatus.subarray(ObjectId.dormantAlien, ObjectId.attacker + 1));
    if (hasRoomForTrails(game)) game.linesToShow.push(Line.leftTrail, Line.rightTrail);
  }
  return null;
}

/** Nothing checks whether the trails are listed already, so they can pile up. The original would overrun its lists. */
function hasRoomForTrails({ linesToShow, linesToHide }: Game): boolean {
  return (
    linesToShow.length + 2 <= LIST_CAPACITY.linesToShow && linesToHide.length <= LIST_CAPACITY.linesToHide
  );
}

/**
 * Forgets the last frame's verdict on every object, since the plane has moved.
 *
 * @part 2
 */
export function forgetObjects(game: Game): void {
  game.objectStatus.fill(0);
  game.relatedPoints.length = 0;
  game.showRunwayDashes = 0;
}

/**
 * Moves the shot, if there is one, and sounds the guns in its first two frames.
 *
 * @part 3
 */
export function moveBullets(game: Game): void {
  if (game.firingStatus === Shot.none) return;
  updateBullets(game);
  if (game.gunSoundCounter === 0) return;
  game.gunSoundCounter--;
  makeSound(game, Sound.gunshot);
}

/**
 * Moves the alien that is flying to the town. If it lands, the game is lost.
 *
 * @part 4
 */
export function moveAttacker(game: Game): Ending | null {
  return isThemeOn(game) && alienInAcornsville(game) ? 'tooLate' : null;
}

/**
 * Transforms the shortlist of lines to show into camera space, then sees to explosions, stunts and the radar. A
 * stunt can end in a crash.
 *
 * @part 5
 */
export function placeShownLines(game: Game): Ending | null {
  updateLinesToShow(game);
  explodeAlien(game);
  if (checkFlyingSkills(game, ObjectId.bridge) || checkFlyingSkills(game, ObjectId.town)) return 'crash';

  game.mainLoopCounter = low(game.mainLoopCounter + 1);
  if (game.mainLoopCounter % RadarSweep.every === RadarSweep.inFrame) sweepRadar(game);
  return null;
}

/** Puts the runway on the radar, and the attacker too once it has taken off. */
function sweepRadar(game: Game): void {
  updateRadarBlip(game, ObjectId.runway);
  const attacker = game.alienSlot[Slot.attacker];
  const inTheAir = !isEmpty(attacker) && game.alienState[attacker] >= AlienState.flying;
  if (inTheAir) updateRadarBlip(game, ObjectId.attacker);
}

/**
 * Once a whole wave has arrived, tests the shot against each alien, and lets the aliens get on with their lives.
 *
 * @part 6
 */
export function checkForHits(game: Game): void {
  if (game.themeStatus !== Theme.underWay) return;
  for (let object: number = ObjectId.attacker; object >= ObjectId.dormantAlien; object--) {
    const isTarget =
      game.firingStatus !== Shot.none && game.alienStatus[slotOf(object)] & ObjectStatus.visible;
    if (isTarget && checkIfAlienIsHit(game, object)) {
      game.distanceFromHit = DISTANCE_NOT_YET_KNOWN;
      game.firingStatus = Shot.none;
    }
  }
  updateAliens(game);
}
