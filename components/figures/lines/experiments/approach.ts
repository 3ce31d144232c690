// A plane held at any place, facing north, long enough for every hidden line to have been checked.

import { ObjectId } from '../../../../engine/game/index.ts';
import { findVerdict, type Stage, stageOf } from '../../../../engine/questions/index.ts';
import type { Scenario, Step, Timeline } from '../../../../engine/replay/index.ts';
import { midAir } from '../../../../engine/replay/index.ts';
import { ACORNSVILLE, objectPosition } from '../../../../engine/world/index.ts';
import { type Vec, vec } from '../../../kit/vec.ts';

/** The middle of the bridge's cable, which has the least range of the bridge's lines. */
export const CABLE = 21;
export const BRIDGE_ANCHOR = objectPosition(ACORNSVILLE, ObjectId.bridge);

const HEIGHT = 300;
const SETTLING_FRAMES = 6;
const PASSES = 40;
const FEET_A_FRAME = 21;

export interface Approach {
  /** Feet east of the bridge's anchor. */
  readonly east: number;
  /** Feet south of it. */
  readonly south: number;
  /** The cable was listed at the last place, so the plane comes here by way of the bridge. */
  readonly seen: boolean;
}

const CLOSE_BY = { east: 700, south: 6000 };

export function placeOf({ east, south }: Omit<Approach, 'seen'>): Vec {
  return vec(BRIDGE_ANCHOR.x + east, HEIGHT, BRIDGE_ANCHOR.z - south);
}

/** The plane is put back in each frame, so that it ends each one at the same place. */
function visit(place: Vec): Step[] {
  const set = midAir({ ...place, z: place.z - FEET_A_FRAME });
  return Array.from({ length: SETTLING_FRAMES }, (_, frame) => ({
    frames: 1,
    passes: PASSES,
    set: frame === 0 ? set : { zPlane: set.zPlane },
  }));
}

export function approachScenario(approach: Approach): Scenario {
  return { seed: 1, steps: (approach.seen ? [CLOSE_BY, approach] : [approach]).map(placeOf).flatMap(visit) };
}

export function listsCable(timeline: Timeline): boolean {
  return timeline.stateAt(timeline.length - 1).linesToShow.includes(CABLE);
}

/** How far the cable got when it was last checked. */
export function cableStage(timeline: Timeline): Stage {
  const look = findVerdict(
    timeline,
    CABLE,
    timeline.length - 1,
    -1,
    (verdict) => stageOf(verdict) !== 'queued',
  );
  return stageOf(look?.verdict ?? 'waiting');
}
