import { drawFuelPixel } from '../dashboard/fuel-gauge.ts';
import type { Game } from '../game.ts';
import { makeEngineSound, makeSound, Sound } from '../sound.ts';
import { LandingStatus } from './ground-forces.ts';
import { addDrag, Drag } from './switches.ts';

/** In units of fuel, each of which is one pixel of the gauge. */
export const FULL_TANK = 65;
/** How much `fuelUsed` must count up before a unit is gone. */
const UNIT_OF_FUEL = 16384;
/** In each frame `fuelUsed` counts 1 for this much `thrust`. */
const THRUST_PER_DROP = 16;
/** Refuelling adds one unit in this many frames. */
const FRAMES_PER_UNIT = 4;

/** Stopping the engine adds nothing to a `dragFactor` that it would take to exactly 256. No game gets there. */
const DRAG_THAT_WOULD_WRAP = 256 - Drag.stoppedEngine;

/**
 * Starts or stops the engine, unless it is in that state already.
 *
 * A propeller that is not turning is an air brake, so stopping the engine adds to the drag.
 *
 * @routine
 */
export function setEngine(game: Game, on: number): void {
  if (on === game.engineStatus) return;
  game.engineStatus = on;
  if (on) {
    addDrag(game, -Drag.stoppedEngine);
    makeEngineSound(game);
    return;
  }
  makeSound(game, Sound.engineOff);
  if (game.dragFactor !== DRAG_THAT_WOULD_WRAP) addDrag(game, Drag.stoppedEngine);
}

/**
 * Adds a unit of fuel in every fourth frame, while the plane waits on the runway with its engine off.
 *
 * A game begins with an empty tank, which takes 260 frames to fill. Start the engine sooner, and you leave with
 * what has gone in so far.
 *
 * @routine
 */
export function fillUpFuelTank(game: Game): void {
  if (game.mainLoopCounter % FRAMES_PER_UNIT !== 0) return;
  if (game.fuelLevel < FULL_TANK) {
    drawFuelPixel(game, game.fuelLevel, false);
    game.fuelLevel++;
  } else {
    game.landingStatus = LandingStatus.moving;
  }
}

/**
 * Burns fuel in step with the throttle, and stops the engine when there is none left.
 *
 * @step
 */
export function burnFuel(game: Game): void {
  if (game.fuelLevel > 0 && game.engineStatus) {
    const used = game.fuelUsed + Math.floor(game.thrust / THRUST_PER_DROP);
    game.fuelUsed = used % UNIT_OF_FUEL;
    if (used >= UNIT_OF_FUEL) game.fuelLevel--;
  }
  if (game.fuelLevel === 0) setEngine(game, 0);
}
