/** The twelve indicators, by the original's numbers. The stick has two, and so gets twice as many turns. */
export const Indicator = {
  compass: 0,
  airspeed: 1,
  shortHand: 2,
  longHand: 3,
  verticalSpeed: 4,
  turn: 5,
  slip: 6,
  horizon: 7,
  stick: 8,
  rudder: 9,
  stickAgain: 10,
  throttle: 11,
} as const;
