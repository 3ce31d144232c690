import { useEffect } from 'preact/hooks';
import type { World } from '../../../engine/game/tables.ts';
import type { Scenario } from '../../../engine/replay/scenario.ts';
import type { Timeline } from '../../../engine/replay/timeline.ts';
import { flight } from '../../runtime/flights.ts';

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
