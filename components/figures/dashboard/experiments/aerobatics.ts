import type { Game } from '../../../../engine/game/index.ts';
import { countFrames, midAir, type Scenario } from '../../../../engine/replay/index.ts';
import { ACORNSVILLE } from '../../../../engine/world/index.ts';
import { flight } from '../../../runtime/flights.ts';

/** A steep turn to the right and then half a roll to the left, which give every hand something to do. */
export const AEROBATICS: Scenario = {
  seed: 1,
  steps: [
    { frames: 2, passes: 60, set: midAir({ x: 19968, y: 700, z: 28500 }) },
    { frames: 19, passes: 8, keys: ['rollRight', 'throttleUp'] },
    { frames: 19, passes: 8, keys: ['climb'] },
    { frames: 6, passes: 8, keys: ['rollLeft'] },
    { frames: 13, passes: 8, keys: ['rudderRight'] },
    { frames: 77, passes: 8 },
    { frames: 12, passes: 8, keys: ['rudderLeft'] },
    { frames: 22, passes: 8, keys: ['rollLeft'] },
    { frames: 16, passes: 8, keys: ['dive'] },
    { frames: 44, passes: 8 },
  ],
};

export const LAST_FRAME = countFrames(AEROBATICS) - 1;

export function aerobaticsAt(frame: number): Game {
  return flight(AEROBATICS, ACORNSVILLE).stateAt(frame);
}
