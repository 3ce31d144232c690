import { DIALS } from './dashboard/hands.ts';
import { INDICATOR_LINE_BYTES } from './dashboard/indicator-lines.ts';
import { untouchedDashboard } from './dashboard/pixels.ts';
import { CANOPY_BYTES } from './drawing/screen.ts';
import { Lift } from './flight/aerodynamics.ts';
import type { Game } from './game.ts';
import { LINE_POINT_COUNT, OBJECT_COUNT, POINT_COUNT, type World } from './tables.ts';

function joinBytes(highBytes: Uint8Array, lowBytes: Uint8Array): Uint16Array {
  const words = new Uint16Array(lowBytes);
  for (let index = 0; index < words.length; index++) words[index] += 256 * highBytes[index];
  return words;
}

/** What there is to rub out at first: a speck at each hand's pivot and, for the horizon, one out in the blank view. */
function firstIndicatorLines(): Uint8Array {
  const lines = new Uint8Array(INDICATOR_LINE_BYTES * (DIALS.length + 1));
  [...DIALS, { x: 84, row: 71 }].forEach(({ x, row }, indicator) => {
    lines.set([x, row, 2, 2], INDICATOR_LINE_BYTES * indicator);
  });
  return lines;
}

/**
 * The machine just after loading, ready for StartGame. The odd values are whatever the program file happens
 * to hold. A new game resets none of them, and one can be felt: the first unit of fuel is part used.
 */
export function powerOn(world: World, seed: number): Game {
  return {
    world,
    hiddenThisFrame: [],
    events: [],
    sounds: [],
    seed,
    mainLoopCounter: 0,

    plane: { x: 0, y: 0, z: 0 },
    rotation: { x: 0, y: 0, z: 0 },
    velocity: { x: 0, y: 0, z: 0 },
    velocityP: { x: 0, y: 0, z: 0 },
    turn: { x: 0, y: 0, z: 0 },
    dyVelocity: 0,
    yFlapsLift: 0,
    liftFactor: Lift.flying,
    dragFactor: 0,
    flapsLiftFactor: 0,
    yLandingGear: 0,
    onGround: 0,
    landingStatus: 0,
    reached512ft: 0,

    controlPosition: new Int8Array(3),
    axisChangeRate: new Uint8Array(3),
    axisKeyUsage: new Uint8Array(3),
    thrust: 0,
    pressingUFBS: new Uint8Array(4),
    pressingT: 0,
    ucStatus: 0,
    flapsStatus: 0,
    brakesStatus: 0,
    engineStatus: 0,
    propellorStatus: 0,
    fuelLevel: 0,
    fuelUsed: 3380,
    slipRate: 0,
    firingStatus: 0,
    gunSoundCounter: 0,
    radarBuffer: { x: Uint8Array.of(138, 138), y: Uint8Array.of(208, 208) },
    previousCompass: 32,

    dashboard: untouchedDashboard(),
    indicator0To6: 68,
    indicator7To11: 89,
    altitudeMinutes: 76,
    indicatorLines: firstIndicatorLines(),
    xJoyCoord: 0,
    yJoyCoord: 0,
    rudderBar: 0,
    thrustBar: 0,

    matrix1: new Uint16Array(9),
    matrix2: new Uint16Array(9),
    matrix3: new Uint16Array(9),
    matrix4: new Uint16Array(9),
    point: { x: new Int16Array(POINT_COUNT), y: new Int16Array(POINT_COUNT), z: new Int16Array(POINT_COUNT) },
    object: {
      x: joinBytes(world.xObjectHi, world.xObjectLo),
      y: joinBytes(world.yObjectHi, world.yObjectLo),
      z: joinBytes(world.zObjectHi, world.zObjectLo),
    },
    objectPoint: {
      x: new Uint8Array(world.xObjectPoint),
      y: new Uint8Array(world.yObjectPoint),
      z: new Uint8Array(world.zObjectPoint),
    },
    pointStatus: new Uint8Array(LINE_POINT_COUNT),
    objectStatus: new Uint8Array(OBJECT_COUNT),
    objectGroup: Uint8Array.of(0, 8, 16, 24),

    linesToShow: [],
    linesToHide: [],
    relatedPoints: [],
    showRunwayDashes: 0,
    canopy: new Uint8Array(CANOPY_BYTES),
    palette: Uint8Array.of(0, 1, 3, 7),
    colourCycle: 0,
    lineBuffer1: [],
    lineBuffer2: [],
    gunSights: 0,
    scoreDisplayTimer: 0,

    themeStatus: 0,
    alienSlot: new Uint8Array(4),
    alienObjectId: new Uint8Array(8),
    alienState: new Uint8Array(8),
    alienStatus: Uint8Array.of(120, 119, 118, 117),
    alienSpeed: 0,
    feedingStage: 73,
    hitObjectId: 61,
    hitTimer: 0,
    distanceFromHit: 72,
    randomNumbers: Uint8Array.of(253, 255, 249, 251, 248, 251, 250, 83, 82, 255, 254),
    randomPointer: 0,
    damagedNibbles: [],
    score: 0,
    highScore: 0,
    pointsToAward: 0,
  };
}
