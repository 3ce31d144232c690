import { Depth, watch } from '../../../engine/inspect/probe.ts';
import { NO_KEYS } from '../../../engine/keys.ts';
import { mainLoop } from '../../../engine/main-loop.ts';
import { isObjectVisible } from '../../../engine/visibility/objects.ts';
import { objectOfPoint } from '../../../engine/world/geometry.ts';
import type { World } from '../../../engine/world/tables.ts';
import { flight } from '../../flights.ts';

export interface Search {
  readonly looks: number;
  /** `relatedPoints`. An entry is needless if its object turned out to be hidden, so that nothing was flagged. */
  readonly entries: readonly { point: number; isNeedless: boolean }[];
}

const FRAME = 325;
export const MOST_PASSES = 40;

/** One frame of the flight over the bridge, run again with time for any number of passes. */
export function searchFor(world: World, passes: number): Search {
  const game = flight('visibility-lake', world).stateBefore(FRAME);
  let looks = 0;
  const watcher = { depth: Depth.stateful, only: new Set(['ShowOrHideLine']), enter: () => looks++ };
  watch(watcher, () => mainLoop(game, NO_KEYS, passes));
  const entries = game.relatedPoints.map((point) => ({
    point,
    isNeedless: !isObjectVisible(game, objectOfPoint(world, point) ?? 0),
  }));
  return { looks, entries };
}
