import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { World } from '../../engine/game/index.ts';
import { atlasPath } from '../kit/links/atlas.tsx';
import { nameOf, titleOf } from './entries.ts';
import { findEntries } from './finding.ts';

const MOST_SHOWN = 16;

/** A box in which to type a number or a name. Enter goes to the first answer. */
export function Finder({ world }: { world: World }): JSX.Element {
  const [query, setQuery] = useState('');
  const { entries, problem } = findEntries(world, query);
  function goToFirst(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    event.currentTarget.querySelector('a')?.click();
  }
  return (
    <form class="atlas-finder screen-only" onSubmit={goToFirst}>
      <input
        type="search"
        aria-label="Find a line, point or object"
        placeholder="Find “line 137”, “96”, “bridge”…"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <div class="atlas-answers" role="status">
        {problem && <p>{problem}</p>}
        {entries.slice(0, MOST_SHOWN).map((entry) => (
          <a key={titleOf(entry)} href={atlasPath(entry)} onClick={() => setQuery('')}>
            <b>{titleOf(entry)}</b> {nameOf(world, entry)}
          </a>
        ))}
      </div>
    </form>
  );
}
