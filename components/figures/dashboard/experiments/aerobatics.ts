import type { Game } from '../../../../engine/game/index.ts';
import { Indicator } from '../../../../engine/game/index.ts';
import { countFrames, midAir, type Scenario } from '../../../../engine/replay/index.ts';
import { ACORNSVILLE } from '../../../../engine/world/index.ts';
import { flight } from '../../../runtime/flights.ts';

export const SOUTH_OF_THE_BRIDGE = midAir({ x: 19968, y: 500, z: 30000 });

/** A climb and a long, untidy roll, which give every hand something to do. */
export const AEROBATICS: Scenario = {
  seed: 1,
  steps: [
    { frames: 2, passes: 60, set: SOUTH_OF_THE_BRIDGE },
    { frames: 10, passes: 8, keys: ['rollLeft', 'throttleUp'] },
    { frames: 14, passes: 8, keys: ['climb', 'rollRight', 'throttleUp'] },
    { frames: 10, passes: 8, keys: ['rollRight', 'rudderRight'] },
    { frames: 100, passes: 8 },
    { frames: 14, passes: 8, keys: ['rudderLeft'] },
    { frames: 50, passes: 8 },
  ],
};

export const LAST_FRAME = countFrames(AEROBATICS) - 1;

export function aerobaticsAt(frame: number): Game {
  return flight(AEROBATICS, ACORNSVILLE).stateAt(frame);
}

/** The three indicators that the frame just ended has redrawn, read from the rota's two counters. */
export function redrawnIn({ indicator0To6, indicator7To11 }: Game): number[] {
  const quicker = [
    indicator7To11 === Indicator.horizon ? Indicator.stickAgain : indicator7To11 - 1,
    indicator7To11,
  ];
  return [indicator0To6, ...quicker.map((each) => (each === Indicator.stickAgain ? Indicator.stick : each))];
}
