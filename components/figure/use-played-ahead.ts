import { useEffect } from 'preact/hooks';
import type { Scenario } from '../../engine/inspect/scenario.ts';
import type { Timeline } from '../../engine/inspect/timeline.ts';
import type { World } from '../../engine/world/tables.ts';
import { flight } from '../flights.ts';

/** Asks a `perFlight` question of some flights as a figure wakes, so that the reader can change to them at once. */
export function usePlayedAhead(
  world: World,
  scenarios: readonly Scenario[],
  ask: (timeline: Timeline) => unknown,
): void {
  useEffect(() => {
    for (const scenario of scenarios) ask(flight(scenario, world));
  }, [world]);
}
