import { Shot } from './bullets/trails.ts';
import { drawFuelPixel } from './dashboard/fuel-gauge.ts';
import { Indicator } from './dashboard/indicators.ts';
import { drawLamp, indicatorB, indicatorT, LAMPS } from './dashboard/lamps.ts';
import { updateIndicator } from './dashboard/update-dashboard.ts';
import { drawCanopyCorners } from './drawing/fittings.ts';
import { clearCanopy, fillCanopy } from './drawing/wiping.ts';
import { FULL_TANK } from './flight/fuel.ts';
import { updateKeyLogger } from './flight/key-logger.ts';
import { TAIL_DOWN_PITCH } from './flight/landing.ts';
import { Drag, EyeHeight, indicatorF } from './flight/switches.ts';
import { updateFlightModel } from './flight/update-flight-model.ts';
import type { Game } from './game.ts';
import type { Keys } from './keys.ts';
import { assign, mapAxes, type Vector, ZERO } from './maths/vector.ts';
import { makeSound, Sound } from './sound.ts';
import { resetRadar } from './theme/radar.ts';
import { terminateGame } from './theme/scoring.ts';
import { AlienState, NONE, Theme } from './theme/slots.ts';
import { resetLineLists } from './visibility/line-lists.ts';

/** Where every game begins, in feet, whatever the world. */
export const START: Vector = { x: 50917, y: EyeHeight.onWheels, z: 18524 };

/** With wheels down, engine stopped and flaps out. NewGame takes the flaps' share off again. */
const STARTING_DRAG = Drag.airframe + Drag.wheels + Drag.stoppedEngine + Drag.flaps;
/** A `landingStatus` that counts as parked. It lasts until the first step of flight. */
const JUST_PLACED = 1;
/** In feet a frame. Each wave is faster than the last. */
const FIRST_ALIEN_SPEED = 10;

/**
 * Begins the first game after loading. All that sets it apart from the others is that it clears the high score.
 *
 * @routine
 */
export function startGame(game: Game, keys: Keys): void {
  game.highScore = 0;
  newGame(game, keys);
}

/**
 * Puts the plane on the runway, and sorts the lines for the view from there.
 *
 * Sorting needs the matrices, and those are made inside the flight model. So one whole step of flight is taken to
 * get them, with whatever keys are down at that moment.
 *
 * Quirk: hold the fire key through a restart and that step fires the guns. Nothing is seen or heard, since the
 * main loop never saw the shot begin, but it flies and it starts the Theme.
 *
 * @routine
 */
export function newGame(game: Game, keys: Keys): void {
  clearCanopy(game);
  resetVariables(game);
  updateFlightModel(game, updateKeyLogger(keys));
  resetLineLists(game);
  indicatorF(game);
  indicatorB(game);
}

/**
 * Wipes the last game from memory, or most of it.
 *
 * Quirk: some things survive. The trees' places, the part-burnt unit of fuel and the size of the feeding aliens all
 * carry over, so no two new games are quite alike.
 *
 * @routine
 */
export function resetVariables(game: Game): void {
  resetPlane(game);
  resetCockpit(game);
  resetView(game);
  resetTheme(game);
  game.mainLoopCounter = 0;
  resetDashboard(game);
  resetRadar(game);
}

function resetPlane(game: Game): void {
  assign(
    game.plane,
    mapAxes(START, (feet) => 256 * feet),
  );
  assign(game.rotation, { x: TAIL_DOWN_PITCH, y: 0, z: 0 });
  assign(game.velocity, ZERO);
  assign(game.velocityP, ZERO);
  assign(game.turn, ZERO);
  game.dyVelocity = 0;
  game.yFlapsLift = 0;
  game.dragFactor = STARTING_DRAG;
  game.flapsLiftFactor = 0;
  game.yLandingGear = EyeHeight.onWheels;
  game.onGround = 1;
  game.landingStatus = JUST_PLACED;
  game.reached512ft = 0;
}

function resetCockpit(game: Game): void {
  game.controlPosition.fill(0);
  game.axisKeyUsage.fill(0);
  game.thrust = 0;
  game.pressingUFBS.fill(0);
  game.pressingT = 0;
  game.ucStatus = 1;
  game.flapsStatus = 0;
  game.brakesStatus = 1;
  game.engineStatus = 0;
  game.propellorStatus = 0;
  game.fuelLevel = 0;
  game.slipRate = 0;
  game.firingStatus = Shot.none;
  game.gunSoundCounter = 0;
}

function resetView(game: Game): void {
  game.pointStatus.fill(0);
  game.objectStatus.fill(0);
  game.relatedPoints.length = 0;
  game.showRunwayDashes = 0;
  game.colourCycle = 0;
  game.lineBuffer1.length = 0;
  game.lineBuffer2.length = 0;
  game.gunSights = 0;
  game.scoreDisplayTimer = 0;
}

function resetTheme(game: Game): void {
  game.themeStatus = Theme.off;
  game.alienSlot.set([0, NONE, NONE, NONE]);
  game.alienObjectId.fill(NONE);
  game.alienState.fill(AlienState.dormant);
  game.alienSpeed = FIRST_ALIEN_SPEED;
  game.hitTimer = 0;
  game.randomPointer = 0;
  game.score = 0;
  game.pointsToAward = 0;
}

/** Redraws what is not on the dashboard's rota. The hands are left to catch up in their turn. */
function resetDashboard(game: Game): void {
  drawLamp(game, LAMPS.undercarriage, true);
  indicatorT(game);
  updateIndicator(game, Indicator.throttle);
  for (let unit = 0; unit < FULL_TANK; unit++) drawFuelPixel(game, unit, true);
}

/**
 * Wrecks the plane: a bang, a white flash, an empty view, and the end of the game.
 *
 * In the original it never returns: it unwinds the stack, dropping the calls that led to it. The rest of the frame
 * is abandoned, and whatever had been written so far stays written.
 *
 * @routine
 */
export function crash(game: Game): void {
  makeSound(game, Sound.engineOff);
  makeSound(game, Sound.crash);
  fillCanopy(game);
  clearCanopy(game);
  drawCanopyCorners(game);
  terminateGame(game);
}
