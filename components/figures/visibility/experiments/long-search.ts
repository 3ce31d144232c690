import type { World } from '../../../../engine/game/index.ts';
import { isObjectVisible, mainLoop, NO_KEYS } from '../../../../engine/game/index.ts';
import type { CallName } from '../../../../engine/replay/index.ts';
import { Depth, watch } from '../../../../engine/trace/index.ts';
import { objectOfPoint } from '../../../../engine/world/index.ts';
import { flight } from '../../../runtime/flights.ts';
import { LAKE_FLIGHT } from '../../../scenarios/visibility-lake.ts';

export interface Search {
  readonly looks: number;
  /** `relatedPoints`. An entry is needless if its object turned out to be hidden, so that nothing was flagged. */
  readonly entries: readonly { point: number; isNeedless: boolean }[];
}

const FRAME = 325;
export const MOST_PASSES = 40;

/** One frame of the flight over the bridge, run again with time for any number of passes. */
export function searchFor(world: World, passes: number): Search {
  const game = flight(LAKE_FLIGHT, world).stateBefore(FRAME);
  let looks = 0;
  const watcher = {
    depth: Depth.stateful,
    only: new Set<CallName>(['ShowOrHideLine']),
    enter: () => looks++,
  };
  watch(watcher, () => mainLoop(game, NO_KEYS, passes));
  const entries = game.relatedPoints.map((point) => ({
    point,
    isNeedless: !isObjectVisible(game, objectOfPoint(world, point) ?? 0),
  }));
  return { looks, entries };
}
