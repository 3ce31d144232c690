import type { JSX } from 'preact';
import type { Entry, EntryKind } from '../kit/links/atlas.tsx';
import { atlasPath } from '../kit/links/atlas.tsx';

interface Props {
  kind: EntryKind;
  ids: readonly number[];
  current?: Entry;
}

/** A row of numbers, each of which leads to its entry. */
export function IdChips({ kind, ids, current }: Props): JSX.Element {
  return (
    <p class="id-chips">
      {ids.map((id) => (
        <a
          key={id}
          href={atlasPath({ kind, id })}
          aria-label={`${kind} ${id}`}
          aria-current={(current?.kind === kind && current.id === id) || undefined}
          data-term={`${kind}-${id}`}
        >
          {id}
        </a>
      ))}
    </p>
  );
}
