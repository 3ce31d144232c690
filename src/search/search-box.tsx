// Brings the search dialog to life. This, and all that it imports, is fetched only when search is first opened.

import { render } from 'preact';
import { answer } from './answer.ts';
import type { Hit } from './entry.ts';
import { optionId, Results } from './Results.tsx';

export interface SearchBox {
  /** Searches for what is in the box now. */
  refresh(): void;
  /** Follows the selected result, waiting for it if need be. */
  choose(): Promise<void>;
}

export function createSearchBox(
  input: HTMLInputElement,
  list: HTMLElement,
  say: (status: string, hasFailed?: boolean) => void,
): SearchBox {
  let hits: readonly Hit[] = [];
  let active = 0;
  /** The query that `hits` answers. */
  let answered: string | undefined;
  let searching: Promise<void> = Promise.resolve();

  function draw(): void {
    render(<Results hits={hits} active={active} />, list);
    list.hidden = hits.length === 0;
    input.ariaExpanded = String(hits.length > 0);
    if (hits.length > 0) input.setAttribute('aria-activedescendant', optionId(active));
    else input.removeAttribute('aria-activedescendant');
    list.children[active]?.scrollIntoView({ block: 'nearest' });
  }

  async function search(query: string): Promise<void> {
    for await (const outcome of answer(query)) {
      if (query !== input.value.trim()) return;
      if (query !== answered || active >= outcome.hits.length) active = 0;
      [answered, hits] = [query, outcome.hits];
      say(outcome.status, outcome.hasFailed);
      draw();
    }
  }

  function refresh(): void {
    searching = search(input.value.trim());
  }

  async function choose(): Promise<void> {
    if (answered !== input.value.trim()) await searching;
    if (answered === input.value.trim()) document.getElementById(optionId(active))?.click();
  }

  input.addEventListener('input', refresh);
  input.addEventListener('keydown', (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || hits.length === 0) return;
    event.preventDefault();
    active = (active + step + hits.length) % hits.length;
    draw();
  });
  return { refresh, choose };
}
