import type { Scenario } from '../../engine/replay/index.ts';

/** A scenario that a link to the lab can give by name. Once released, it never changes. */
export interface NamedScenario extends Scenario {
  readonly name: string;
  readonly summary: string;
}
