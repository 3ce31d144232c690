// Feet a frame as feet a second, which depends on how long a frame is taken to be.

import { DIAL_UNITS_PER_MPH, SHORTEST_FRAME_MS } from '../../../kit/readings.ts';

/** The muzzle velocity of a Browning .303, in feet a second. */
export const BROWNING_SPEED = 2660;

const FEET_A_SECOND_PER_MPH = 5280 / 3600;

export const FRAMES_A_SECOND = {
  /** What the scale of the airspeed dial takes for granted. */
  dial: (256 / DIAL_UNITS_PER_MPH) * FEET_A_SECOND_PER_MPH,
  /** The most that the main loop allows. */
  fastest: 1000 / SHORTEST_FRAME_MS,
  /** The median on a BBC Micro. */
  usual: 8,
} as const;
