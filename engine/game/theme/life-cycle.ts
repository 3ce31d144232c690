import type { Game } from '../game.ts';
import { ObjectId } from '../ids.ts';
import { low, lower } from '../maths/numbers.ts';
import { readTimer } from '../random.ts';
import { scorePoints } from './scoring.ts';
import {
  ALIEN_COUNT,
  AlienState,
  BODY_POINTS,
  isDead,
  isEmpty,
  isThemeOn,
  NONE,
  objectOfSlot,
  Slot,
  slotOf,
  Theme,
  VACATED,
} from './slots.ts';

export const FRAMES_PER_TICK = 128;
export const SMALLEST_FEEDER_SCALE = 2;

const FEEDING_SLOTS = [Slot.firstFeeder, Slot.secondFeeder];
/** The states in which a feeder doubles in size. */
const GROWTH_STATES = [8, 12, 16];
const WAVE_BONUS = 50;
const SPEED_GAIN = 4;
const TOP_ALIEN_SPEED = 18;

/**
 * Makes one attempt to give the next alien of a wave a field to land in.
 *
 * It picks one of sixteen numbers at random, and gives up if that is not one of the fourteen fields or is taken.
 * There is no need for a loop, since the next frame will try again. Aliens arrive only while the plane is flying.
 *
 * @routine
 */
export function spawnAlien(game: Game): void {
  if (!isThemeOn(game) || game.themeStatus === Theme.underWay || game.onGround) return;
  const alien = game.themeStatus - 1;
  game.alienState[alien] = AlienState.dormant;
  const field = ObjectId.firstField + lower(readTimer(game));
  if (field > ObjectId.lastField || game.alienObjectId.includes(field, alien + 1)) return;
  game.alienObjectId[alien] = field;
  game.themeStatus--;
}

/**
 * Runs the aliens' lives: they wake, feed and grow, two at a time, and then one at a time take off for the town.
 *
 * They age only on a tick, once in every 128 frames, but an empty place is filled at once. When all eight are
 * dead, the next tick pays a bonus and sends for a faster wave.
 *
 * Quirk: for one tick, an alien that has been chosen to attack keeps its feeding slot too, and wears two shapes.
 *
 * @routine
 */
export function updateAliens(game: Game): void {
  const tick = game.mainLoopCounter % FRAMES_PER_TICK === 0;
  if (tick) ageAliens(game);
  fillFeedingSlot(game, Slot.firstFeeder, Slot.secondFeeder);
  fillFeedingSlot(game, Slot.secondFeeder, Slot.firstFeeder);
  fillAttackerSlot(game);
  if (!tick) return;
  growFeeders(game);
  if (game.alienObjectId.every((_, alien) => isDead(game, alien))) endWave(game);
}

/** Time stands still for an alien that is dormant, or fed and waiting, or in the air. */
function ageAliens(game: Game): void {
  for (let alien = 0; alien < ALIEN_COUNT; alien++) {
    const state = game.alienState[alien];
    if (state !== AlienState.dormant && state !== AlienState.fed && state < AlienState.flying) {
      game.alienState[alien]++;
    }
  }
}

function fillFeedingSlot(game: Game, slot: number, otherSlot: number): void {
  const feeder = game.alienSlot[slot];
  if (!isEmpty(feeder)) {
    if (!isDead(game, feeder) && game.alienState[feeder] !== AlienState.leftFeedingSlot) return;
    game.alienSlot[slot] = VACATED;
  }
  for (let alien = ALIEN_COUNT - 1; alien >= 0; alien--) {
    const asleep = !isDead(game, alien) && game.alienState[alien] === AlienState.dormant;
    if (!asleep || alien === game.alienSlot[otherSlot]) continue;
    game.alienSlot[slot] = alien;
    game.alienState[alien] = AlienState.waking;
    resizeFeedingAlien(game, objectOfSlot(slot), true);
    return;
  }
}

function fillAttackerSlot(game: Game): void {
  const attacker = game.alienSlot[Slot.attacker];
  if (!isEmpty(attacker)) {
    if (!isDead(game, attacker)) return;
    game.alienSlot[Slot.attacker] = NONE;
  }
  for (const slot of FEEDING_SLOTS) {
    const feeder = game.alienSlot[slot];
    if (isEmpty(feeder) || game.alienState[feeder] !== AlienState.fed) continue;
    game.alienSlot[Slot.attacker] = feeder;
    game.alienState[feeder] = AlienState.chosenToAttack;
    return;
  }
}

function growFeeders(game: Game): void {
  for (const slot of FEEDING_SLOTS) {
    const feeder = game.alienSlot[slot];
    if (!isEmpty(feeder) && GROWTH_STATES.includes(game.alienState[feeder])) {
      resizeFeedingAlien(game, objectOfSlot(slot), false);
    }
  }
}

function endWave(game: Game): void {
  game.themeStatus = Theme.starting;
  scorePoints(game, WAVE_BONUS);
  if (game.alienSpeed + SPEED_GAIN <= TOP_ALIEN_SPEED) game.alienSpeed += SPEED_GAIN;
}

/**
 * Doubles the size of a feeding alien, or with `reset` makes it as small as it can be.
 *
 * Every point's offset has a power of two in its top four bits, so growing is a matter of changing four bytes,
 * and needs no second shape.
 *
 * @routine
 */
export function resizeFeedingAlien(game: Game, object: number, reset: boolean): void {
  const { first, last } = BODY_POINTS[slotOf(object)];
  for (let point = first; point <= last; point++) {
    const scaleAndDigit = game.objectPoint.z[point];
    game.objectPoint.z[point] = reset
      ? 16 * SMALLEST_FEEDER_SCALE + lower(scaleAndDigit)
      : low(scaleAndDigit + 16);
  }
}
