import { DASHBOARD, type Game, type World } from '../../../../engine/game/index.ts';
import { midAir } from '../../../../engine/replay/index.ts';
import { toAngle } from '../../../kit/vec.ts';
import { flight } from '../../../runtime/flights.ts';
import { coloursIn } from './pixels.ts';

/** The four pixels that hold the upside-down bar. */
export const BAR = { x: 52, row: 201, width: 4 } as const;

const NEAR_THE_BRIDGE = midAir({ x: 19968, y: 300, z: 30500 });

/** Two frames in a row, in each of which the plane is put in the same place, rolled by some degrees. */
export function rolledBy(degrees: number, world: World): Game[] {
  const step = { frames: 1, passes: 60, set: { ...NEAR_THE_BRIDGE, zRotation: toAngle(degrees) } };
  const timeline = flight({ seed: 1, steps: [step, step, step, step] }, world);
  return [timeline.stateAt(2), timeline.stateAt(3)];
}

/** The bar's four pixels, as they are in memory. */
export function barOf(game: Game): number[] {
  const start = (BAR.row - DASHBOARD.top) * DASHBOARD.width + BAR.x;
  return [...coloursIn(game).subarray(start, start + BAR.width)];
}
