// The full text of the site, from the index that Pagefind makes after the build.

import { retryable } from '../../components/runtime/import-again.ts';
import { sitePath } from '../../components/runtime/site-path.ts';
import type { Hit } from './entry.ts';

interface Passage {
  readonly title: string;
  readonly url: string;
  readonly excerpt: string;
  readonly locations: readonly number[];
}

interface Found extends Omit<Passage, 'title'> {
  readonly content: string;
  readonly meta: { readonly title: string };
  /** The sections of the page in which there is a match. */
  readonly sub_results: readonly Passage[];
}

interface Result {
  readonly id: string;
  data(): Promise<Found>;
}

export interface Pagefind {
  search(query: string): Promise<{ results: Result[] }>;
}

const PAGES_SHOWN = 20;
/** Each page's text is a request of its own. */
const BATCH = 10;

const fetchPagefind = retryable(() => import(/* @vite-ignore */ sitePath('/pagefind/pagefind.js')));
let isConfigured = false;

/**
 * Given a word that it does not know, Pagefind settles for any with which that begins, even a lone letter. So each
 * word, less an ending that it may have changed, is looked for again.
 */
function reallyMatches({ content }: Found, query: string): boolean {
  const text = content.toLowerCase();
  const words = query.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return words.every((word) => text.includes(word.slice(0, Math.max(4, word.length - 3))));
}

function hitFor(page: Found): Hit {
  const [best] = page.sub_results.toSorted((a, b) => b.locations.length - a.locations.length);
  const { url, excerpt } = best ?? page;
  const section = best?.url.includes('#') ? best.title : '';
  return { name: page.meta.title, kind: section, href: url, excerpt };
}

/** The best pages that really have the words. Pagefind ranks "flight" above "flies", so whole words go first. */
export async function searchPages(
  pagefind: Pagefind,
  query: string,
  isWanted: (hit: Hit) => boolean,
): Promise<Hit[]> {
  const seen = new Set<string>();
  const hits: Hit[] = [];
  for (const isExact of [true, false]) {
    const { results } = await pagefind.search(isExact ? `"${query.replaceAll('"', '')}"` : query);
    const fresh = results.filter(({ id }) => !seen.has(id));
    for (const { id } of fresh) seen.add(id);
    while (fresh.length > 0 && hits.length < PAGES_SHOWN) {
      const pages = await Promise.all(fresh.splice(0, BATCH).map((result) => result.data()));
      const matches = pages.filter((page) => reallyMatches(page, query));
      hits.push(...matches.map(hitFor).filter(isWanted));
      // A slip of the fingers can loosely match the whole site.
      if (!isExact && matches.length === 0) break;
    }
  }
  return hits.slice(0, PAGES_SHOWN);
}

/** Throws if anything could not be fetched, and starts afresh the next time. */
export async function findText(query: string, isWanted: (hit: Hit) => boolean): Promise<Hit[]> {
  const pagefind = await fetchPagefind();
  try {
    if (!isConfigured) await pagefind.options({ baseUrl: sitePath('/'), excerptLength: 22 });
    isConfigured = true;
    const hits = await searchPages(pagefind, query, isWanted);
    // When a piece of its index does not arrive, Pagefind says only that it found nothing.
    if (hits.length === 0) await fetch(sitePath('/pagefind/pagefind-entry.json'), { cache: 'no-store' });
    return hits;
  } catch (error) {
    isConfigured = false;
    await pagefind.destroy();
    throw error;
  }
}
