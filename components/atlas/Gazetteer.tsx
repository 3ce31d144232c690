import type { JSX } from 'preact';
import type { World } from '../../engine/game/index.ts';
import { featuresOf } from '../../engine/world/index.ts';
import { allEntries } from './entries.ts';
import { IdChips } from './IdChips.tsx';
import { KIND_TONES } from './kinds.ts';

/** A link to everything: the lines by feature, and the points and objects by number. */
export function Gazetteer({ world }: { world: World }): JSX.Element {
  const idsOf = (kind: 'point' | 'object'): number[] => allEntries(world, kind).map(({ id }) => id);
  return (
    <div class="gazetteer">
      <h2 id="lines">Lines</h2>
      <div class="gazetteer-features">
        {featuresOf(world).map(({ key, kind, name, lines }) => (
          <div key={key} class={`tone-${KIND_TONES[kind]}`}>
            <h3>{name}</h3>
            <IdChips kind="line" ids={lines} />
          </div>
        ))}
      </div>
      <h2 id="objects">Objects</h2>
      <IdChips kind="object" ids={idsOf('object')} />
      <h2 id="points">Points</h2>
      <IdChips kind="point" ids={idsOf('point')} />
    </div>
  );
}
