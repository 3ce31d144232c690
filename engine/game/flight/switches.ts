import { drawLamp, LAMPS } from '../dashboard/lamps.ts';
import type { Game } from '../game.ts';
import { low } from '../maths/numbers.ts';
import { Pair } from './key-logger.ts';

/** The places of the four switches in `pressingUFBS`. */
const Switch = { undercarriage: 0, flaps: 1, brakes: 2, fire: 3 } as const;

/** What each of these adds to `dragFactor`. The total must fit in a byte. */
export const Drag = { airframe: 22, wheels: 10, flaps: 200, stoppedEngine: 20 } as const;

/** The pilot's height above the ground, at rest. */
export const EyeHeight = { onWheels: 10, onBelly: 5 } as const;

/** The value of `flapsLiftFactor` while the flaps are out. */
const FLAPS_LIFT = 152;

/** 151 mph on the dial. */
const FLAPS_SPEED_LIMIT = 3584;

/** `dragFactor` is a running total in one byte. It is only ever adjusted, and never worked out afresh. */
export function addDrag(game: Game, change: number): void {
  game.dragFactor = low(game.dragFactor + change);
}

/**
 * Makes a switch act once for each press of its key, however long that is held. Returns the key, −1 or +1, if
 * the press is new, and otherwise 0.
 *
 * This is why holding the fire key gives a single shot.
 *
 * Quirk: a switch is ready again only when both keys of its pair are up.
 *
 * @routine
 */
export function processOtherKeys(game: Game, pair: number, key: number): number {
  const first = pair === Pair.flapsOrFire ? Switch.flaps : Switch.undercarriage;
  const second = pair === Pair.flapsOrFire ? Switch.fire : Switch.brakes;
  if (key === 0) {
    game.pressingUFBS[first] = 0;
    game.pressingUFBS[second] = 0;
    return 0;
  }
  const pressed = key < 0 ? first : second;
  if (game.pressingUFBS[pressed]) return 0;
  game.pressingUFBS[pressed] = 1;
  if (pressed === Switch.undercarriage) game.ucStatus ^= 1;
  if (pressed === Switch.flaps) game.flapsStatus ^= 1;
  if (pressed === Switch.brakes) game.brakesStatus ^= 1;
  return key;
}

/**
 * Applies a change of undercarriage, to the drag, to the height at which the plane rests and to its lamp.
 *
 * Quirk: the wheels will not come down while the plane is lying on its belly, but nothing stops you raising them
 * while you are standing on them.
 *
 * @routine
 */
export function indicatorU(game: Game): void {
  if (!game.ucStatus) {
    addDrag(game, -Drag.wheels);
    game.yLandingGear = EyeHeight.onBelly;
  } else if (game.onGround) {
    game.ucStatus = 0;
    return;
  } else {
    addDrag(game, Drag.wheels);
    game.yLandingGear = EyeHeight.onWheels;
  }
  drawLamp(game, LAMPS.undercarriage, game.ucStatus !== 0);
}

/**
 * Applies a change of flaps, to the drag, to the lift and to their lamp.
 *
 * Quirk: a new game calls it once more, trusting the flaps to be in. Hold the flaps key as a game starts, and the
 * drag is wrong until the next one: it is then less with the flaps out than with them in.
 *
 * @routine
 */
export function indicatorF(game: Game): void {
  addDrag(game, game.flapsStatus ? Drag.flaps : -Drag.flaps);
  game.flapsLiftFactor = game.flapsStatus ? FLAPS_LIFT : 0;
  drawLamp(game, LAMPS.flaps, game.flapsStatus !== 0);
}

/**
 * Lets the airflow blow the flaps shut, at 151 mph or more.
 *
 * Quirk: it runs after the frame's forces have been scaled, so flaps that are lowered at any speed act in full
 * for one frame. At cruising speed that is a jolt of 2 g.
 *
 * @routine
 */
export function retractFlapsIfFast(game: Game): void {
  if (game.velocityP.z < FLAPS_SPEED_LIMIT || !game.flapsStatus) return;
  game.flapsStatus = 0;
  indicatorF(game);
}
