// The flights from which the reference takes its live calls and its charts. Between them they call every routine.
// Links name them, so once released they are frozen.

import type { Scenario } from '../../engine/replay/index.ts';
import { midAir } from '../../engine/replay/index.ts';

export interface Sortie extends Scenario {
  /** A word or two, for a control. */
  readonly title: string;
  readonly summary: string;
  /** The frame with the most to see. */
  readonly highlight: number;
}

/** Enough passes to sort the lines afresh, after a start in mid-air. */
const SETTLE = 60;

export const SORTIES = {
  guns: {
    title: 'Guns',
    summary:
      'The plane comes in over the runway, banks, presses the trigger three times, and calls up the score.',
    highlight: 30,
    seed: 1,
    steps: [
      { frames: 2, passes: SETTLE, keys: ['sights'], set: midAir({ x: 50500, y: 500, z: 15000 }) },
      { frames: 20, keys: ['rollRight'] },
      { frames: 8, keys: ['rollLeft', 'throttleUp'] },
      { frames: 1, keys: ['fire'] },
      { frames: 9, keys: ['rollLeft', 'climb'] },
      { frames: 1, keys: ['fire'] },
      { frames: 9, keys: ['rollLeft', 'rudderLeft', 'score'] },
      { frames: 9, keys: ['dive'] },
      { frames: 6, keys: ['rollRight'] },
      { frames: 10 },
      { frames: 1, keys: ['fire'] },
      { frames: 14 },
    ],
  },
  takeoff: {
    title: 'Take-off',
    summary: 'The plane takes on fuel, starts its engine, runs off the side of the runway and climbs away.',
    highlight: 270,
    seed: 1,
    steps: [
      { frames: 24 },
      { frames: 1, keys: ['engine', 'brakes', 'flaps'] },
      { frames: 90, keys: ['throttleUp'] },
      { frames: 30 },
      { frames: 8, keys: ['rudderRight'] },
      { frames: 40 },
      { frames: 8, keys: ['rudderLeft'] },
      { frames: 39 },
      { frames: 13, keys: ['climb'] },
      { frames: 27 },
      { frames: 1, keys: ['undercarriage'] },
      { frames: 39 },
    ],
  },
  bridge: {
    title: 'Bridge',
    summary: 'The plane flies under the bridge, is paid for it, and dives into the ground.',
    highlight: 30,
    seed: 1,
    steps: [
      { frames: 2, passes: SETTLE, set: midAir({ x: 19968, y: 40, z: 33000 }) },
      { frames: 70 },
      { frames: 28, keys: ['dive'] },
    ],
  },
  aliens: {
    title: 'Aliens',
    summary: 'The last of a wave of aliens arrives, the pilot shoots one, and another lands in the town.',
    highlight: 64,
    seed: 1,
    steps: [
      {
        frames: 2,
        passes: SETTLE,
        keys: ['sights'],
        set: {
          ...midAir({ x: 47890, y: 300, z: 28600, trim: 'slow' }),
          themeStatus: 1,
          mainLoopCounter: 100,
          alienObjectId: [255, 17, 18, 19, 20, 21, 22, 29],
          alienState: [0, 28, 0, 0, 0, 0, 0, 15],
          alienSlot: [0, 7, 255, 1],
          xObject: { 33: 200 },
          yObject: { 33: 850 },
          zObject: { 33: 200 },
        },
      },
      { frames: 14, passes: 10 },
      { frames: 10, keys: ['dive'] },
      { frames: 29 },
      { frames: 1, keys: ['fire'] },
      { frames: 18, keys: ['climb'] },
      { frames: 41 },
    ],
  },
} as const satisfies Record<string, Sortie>;

export type SortieName = keyof typeof SORTIES;

export const SORTIE_NAMES = Object.keys(SORTIES) as SortieName[];
