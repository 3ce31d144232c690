import type { Game, World } from '../../../../engine/game/index.ts';
import { LEFT_TAIL, readObject, START, TRAIL_ENDS, wrap16 } from '../../../../engine/game/index.ts';
import type { Scenario } from '../../../../engine/replay/index.ts';
import { type Vec, vec } from '../../../kit/vec.ts';
import { flight } from '../../../runtime/flights.ts';
import { moveIn } from './shot.ts';

export interface ParkedShot {
  readonly scenario: Scenario;
  /** The left tail and head from the side, as (feet north of the pilot, height): at birth, and after one move. */
  readonly born: readonly Vec[];
  readonly moved: readonly Vec[];
  /** The upward part of the velocity. */
  readonly rise: number;
  readonly themeStatus: number;
}

function sideView(game: Game): Vec[] {
  return TRAIL_ENDS.slice(0, 2)
    .map(({ object }) => readObject(game, object))
    .map(({ y, z }) => vec(z - START.z, wrap16(y)));
}

/** Fires in the first frame of a new game, with the pilot's eye at some height. It is really `START.y`. */
export function parkedShot(world: World, eyeHeight: number): ParkedShot {
  const set = eyeHeight === START.y ? {} : { set: { yPlane: 256 * eyeHeight } };
  const scenario: Scenario = { seed: 1, steps: [{ frames: 1, keys: ['fire'], ...set }, { frames: 45 }] };
  const timeline = flight(scenario, world);
  const { before, after } = moveIn(timeline, 0);
  const { themeStatus } = timeline.stateAt(0);
  return {
    scenario,
    born: sideView(before),
    moved: sideView(after),
    rise: after.point.y[LEFT_TAIL.velocity],
    themeStatus,
  };
}
