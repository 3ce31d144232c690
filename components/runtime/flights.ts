// The flights that figures show. Named ones are the files in content/scenarios, which are frozen once released.

import type { World } from '../../engine/game/tables.ts';
import type { Scenario } from '../../engine/replay/scenario.ts';
import { Timeline } from '../../engine/replay/timeline.ts';

const files = import.meta.glob<Scenario>('../../content/scenarios/*.json', {
  eager: true,
  import: 'default',
});

/** The named scenarios, by the names of their files. */
export const SCENARIOS: ReadonlyMap<string, Scenario> = new Map(
  Object.entries(files).map(([path, scenario]) => [path.replace(/^.*\/|\.json$/g, ''), scenario]),
);

export function namedScenario(name: string): Scenario {
  const scenario = SCENARIOS.get(name);
  if (!scenario)
    throw new Error(`There is no scenario "${name}". There are: ${[...SCENARIOS.keys()].join(', ')}.`);
  return scenario;
}

/** More than a page shows at once, but few enough that dragging a slider does not fill the memory. */
const FLIGHTS_KEPT = 32;
const flightsByWorld = new WeakMap<World, Map<string, Timeline>>();

/** The timeline of a scenario, or of the one with this name. Callers share it, so none may append to it. */
export function flight(scenario: string | Scenario, world: World): Timeline {
  const flights = flightsByWorld.get(world) ?? new Map<string, Timeline>();
  flightsByWorld.set(world, flights);
  const key = JSON.stringify(scenario);
  let timeline = flights.get(key);
  if (!timeline) {
    timeline = new Timeline(world, typeof scenario === 'string' ? namedScenario(scenario) : scenario);
    for (const other of flights.values()) timeline.borrowFrom(other);
  }
  // A map keeps the order of insertion, so its first key is the one least recently used.
  flights.delete(key);
  flights.set(key, timeline);
  if (flights.size > FLIGHTS_KEPT) flights.delete([...flights.keys()][0]);
  return timeline;
}

/** Wraps a question about a whole flight, so that it is worked out once for each timeline. */
export function perFlight<T>(workOut: (timeline: Timeline) => T): (timeline: Timeline) => T {
  const answers = new WeakMap<Timeline, T>();
  return (timeline) => {
    if (!answers.has(timeline)) answers.set(timeline, workOut(timeline));
    return answers.get(timeline) as T;
  };
}
