import type { JSX } from 'preact';
import type { World } from '../../../engine/game/index.ts';
import type { Scenario } from '../../../engine/replay/index.ts';
import { WithOriginal } from './WithOriginal.tsx';

/** The reader's own copy of the game flies a scenario beside our unedited engine. */
export function Proof({ world, scenario }: { world: World; scenario: Scenario }): JSX.Element {
  return (
    <WithOriginal offer="to have the original program fly this flight beside our engine, and compare every frame.">
      {({ Comparison }, copy) => <Comparison copy={copy} world={world} scenario={scenario} />}
    </WithOriginal>
  );
}
