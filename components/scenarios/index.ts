// Every named scenario, for the lab and the build. A figure imports its own from their files, and carries no others.

import type { Scenario } from '../../engine/replay/index.ts';
import type { NamedScenario } from './named.ts';

const files = import.meta.glob<Record<string, NamedScenario>>(['./*.ts', '!./named.ts'], { eager: true });

export const SCENARIOS: ReadonlyMap<string, Scenario> = new Map(
  Object.values(files)
    .flatMap((file) => Object.values(file))
    .map(({ name, ...scenario }) => [name, scenario]),
);

export function namedScenario(name: string): Scenario {
  const scenario = SCENARIOS.get(name);
  if (!scenario)
    throw new Error(`There is no scenario "${name}". There are: ${[...SCENARIOS.keys()].join(', ')}.`);
  return scenario;
}
