// What is on the dashboard: each instrument, the variables that it shows, and the part of the screen that is its own.

import { Indicator } from '../game/index.ts';

export interface Instrument {
  readonly title: string;
  /** By their flat names. */
  readonly variables: readonly string[];
  /** Its number in the original, if it is drawn by UpdateIndicator. */
  readonly indicator?: number;
  /** True if it is redrawn whenever its variable changes, and so is never behind. */
  readonly isImmediate?: boolean;
  /** Its left and right x, and its top and bottom row. It takes in the marks of our panel. */
  readonly box: readonly [left: number, right: number, top: number, bottom: number];
}

const ALTIMETER = [6, 39, 204, 255] as const;

/** Where two boxes overlap, the first has the pixel. */
// biome-ignore format: one instrument to a row
export const INSTRUMENTS = {
  fuel: { title: 'Fuel gauge', variables: ['fuelLevel'], box: [0, 5, 161, 238] },
  themeLamp: { title: 'Theme lamp', variables: ['themeStatus'], isImmediate: true, box: [0, 5, 239, 255] },
  airspeed: { title: 'Airspeed indicator', variables: ['zVelocityP'], indicator: Indicator.airspeed, box: [6, 39, 161, 203] },
  longHand: { title: 'Altimeter, long hand', variables: ['yPlane'], indicator: Indicator.longHand, box: ALTIMETER },
  shortHand: { title: 'Altimeter, short hand', variables: ['yPlane'], indicator: Indicator.shortHand, box: ALTIMETER },
  upsideDownBar: { title: 'Upside-down bar', variables: ['zRotation'], isImmediate: true, box: [52, 55, 200, 202] },
  horizon: { title: 'Artificial horizon', variables: ['matrix4'], indicator: Indicator.horizon, box: [40, 68, 161, 207] },
  compass: { title: 'Compass', variables: ['yRotation'], indicator: Indicator.compass, box: [40, 68, 208, 255] },
  stick: { title: 'Stick', variables: ['aileronPosition', 'elevatorPosition'], indicator: Indicator.stick, box: [69, 91, 161, 235] },
  rudder: { title: 'Rudder', variables: ['rudderPosition'], indicator: Indicator.rudder, box: [69, 91, 237, 255] },
  verticalSpeed: { title: 'Vertical speed indicator', variables: ['yVelocity'], indicator: Indicator.verticalSpeed, box: [92, 121, 161, 204] },
  slip: { title: 'Slip indicator', variables: ['slipRate'], indicator: Indicator.slip, box: [92, 121, 205, 228] },
  turn: { title: 'Turn indicator', variables: ['yTurn'], indicator: Indicator.turn, box: [92, 121, 229, 255] },
  throttle: { title: 'Throttle', variables: ['thrust'], indicator: Indicator.throttle, isImmediate: true, box: [122, 159, 161, 175] },
  radar: { title: 'Radar', variables: ['xRadarBuffer', 'yRadarBuffer'], box: [122, 159, 176, 238] },
  undercarriageLamp: { title: 'Undercarriage lamp', variables: ['ucStatus'], isImmediate: true, box: [125, 134, 239, 255] },
  flapsLamp: { title: 'Flaps lamp', variables: ['flapsStatus'], isImmediate: true, box: [135, 144, 239, 255] },
  brakesLamp: { title: 'Brakes lamp', variables: ['brakesStatus'], isImmediate: true, box: [145, 155, 239, 255] },
} as const satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;
