// Puts the symbols and the full text together.

import { formatCount } from '../../components/kit/format.ts';
import { sitePath } from '../../components/runtime/site-path.ts';
import { WORLD_KEY, withStorage } from '../../components/runtime/storage.ts';
import type { Hit, SearchIndex } from './entry.ts';
import { findText } from './full-text.ts';
import { findSymbols, isAddress, nearMisses } from './symbols.ts';

export interface Outcome {
  readonly hits: readonly Hit[];
  readonly status: string;
  /** True if something could not be fetched, so that asking again may give more. */
  readonly hasFailed?: boolean;
}

export const HINT = 'Try part of a name (guns), an address (&247F), an ID (point 96) or any words.';

let index: SearchIndex | undefined;

/** Gives the symbols as soon as it can, and then the whole answer. */
export async function* answer(query: string): AsyncGenerator<Outcome> {
  try {
    index ??= (await (await fetch(sitePath('/search.json'))).json()) as SearchIndex;
  } catch {
    return yield {
      hits: [],
      status: 'The search index could not be fetched. Check the connection, and try again.',
      hasFailed: true,
    };
  }
  if (!query) return yield { hits: [], status: HINT };

  const hasDisc = Boolean(withStorage((storage) => storage.getItem(WORLD_KEY)));
  const { hits: symbols, note } = findSymbols(index, query, hasDisc);
  if (symbols.length > 0) yield { hits: symbols, status: `${formatCount(symbols.length, 'result')}.` };

  const isNew = ({ href }: Hit): boolean =>
    !symbols.some((symbol) => [href, href.split('#')[0]].includes(symbol.href));
  const pages = note || isAddress(query) ? [] : await findText(query, isNew).catch(() => undefined);
  const hits = [...symbols, ...(pages ?? [])];
  if (!pages) {
    const names = hits.length > 0 ? `${formatCount(hits.length, 'result')} by name. ` : '';
    const status = `${names}The full text could not be fetched. Check the connection, and try again.`;
    return yield { hits, status, hasFailed: true };
  }
  if (hits.length > 0) return yield { hits, status: `${formatCount(hits.length, 'result')}.` };

  const guesses = note ? [] : nearMisses(index, query);
  const advice = note ?? (guesses.length > 0 ? 'Did you mean one of these?' : HINT);
  yield { hits: guesses, status: `Nothing matches “${query}”. ${advice}` };
}
