import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { World } from '../../engine/game/index.ts';
import { atlasPath, type Entry } from '../kit/links/atlas.tsx';
import { workshopPath } from '../kit/links/workshop.ts';
import type { Viewpoint } from '../kit/views/Turntable.tsx';
import { CloseUp } from './CloseUp.tsx';
import { EntryFacts } from './EntryFacts.tsx';
import { countOf, nameOf, titleOf } from './entries.ts';
import { noteOn } from './notes.ts';
import { portraitOf } from './portrait.ts';
import './entry-card.css';

interface Props {
  world: World;
  entry: Entry;
  /** Shows one of the entry's places on the map. */
  onShow: (place: number) => void;
}

const FIRST_VIEW: Viewpoint = { yaw: 25, tilt: 25 };

/** One line, point or object: its name, its shape and its facts. */
export function EntryCard({ world, entry, onShow }: Props): JSX.Element {
  const { kind, id } = entry;
  const [view, setView] = useState(FIRST_VIEW);
  const portrait = portraitOf(world, entry);
  const note = useMemo(() => noteOn(world, entry), [world, kind, id]);
  const facts = useMemo(
    () => <EntryFacts key={kind + id} world={world} entry={entry} onShow={onShow} />,
    [world, kind, id],
  );
  const count = countOf(world, kind);
  const neighbour = (by: number): string => atlasPath({ kind, id: (id + by + count) % count });
  return (
    <>
      <header>
        <h2 tabIndex={-1} aria-live="polite">
          <span>{titleOf(entry)}</span> {nameOf(world, entry)}
        </h2>
        <a class="button screen-only" href={workshopPath(entry)}>
          Edit
        </a>
        <a class="button icon-only screen-only" href={neighbour(-1)} aria-label={`Previous ${kind}`}>
          ←
        </a>
        <a class="button icon-only screen-only" href={neighbour(1)} aria-label={`Next ${kind}`}>
          →
        </a>
      </header>
      {portrait && (
        <CloseUp
          world={world}
          entry={entry}
          portrait={portrait}
          view={view}
          onTurn={setView}
          onPickLine={(line) => location.assign(atlasPath({ kind: 'line', id: line }))}
          height={230}
        />
      )}
      {note && <p>{note}</p>}
      {facts}
    </>
  );
}
