// The flights that a page has played, shared by everything on it.

import type { World } from '../../engine/game/index.ts';
import { type Memo, memo } from '../../engine/memo.ts';
import type { Scenario } from '../../engine/replay/index.ts';
import { Timeline } from '../../engine/replay/index.ts';
import { type Question, question } from './question.ts';

/** More than a page shows at once, but few enough that dragging a slider does not fill the memory. */
const FLIGHTS_KEPT = 32;

const timelineOf: Memo<World, [Scenario], Timeline> = memo((world, scenario) => {
  const timeline = new Timeline(world, scenario);
  for (const other of timelineOf.known(world)) timeline.borrowFrom(other);
  return timeline;
}, FLIGHTS_KEPT);

/** The timeline of a scenario. Callers share it, so none may append to it. */
export function flight({ seed, steps }: Scenario, world: World): Timeline {
  return timelineOf(world, { seed, steps });
}

/** A question for the worker, whose input is a scenario. */
export function flightQuestion<T>(name: string, workOut: (timeline: Timeline) => T): Question<Scenario, T> {
  return question(name, (world, scenario: Scenario) => workOut(flight(scenario, world)));
}
