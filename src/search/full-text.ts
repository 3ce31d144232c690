// The full text of the site, from the index that Pagefind makes after the build.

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

interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<Found> }[] }>;
}

const PAGES_SHOWN = 8;

let loading: Promise<Pagefind> | undefined;

async function loadPagefind(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ sitePath('/pagefind/pagefind.js'));
  await pagefind.options({ baseUrl: sitePath('/'), excerptLength: 22 });
  return pagefind;
}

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

export async function findText(query: string): Promise<Hit[]> {
  loading ??= loadPagefind();
  const { results } = await (await loading).search(query);
  const pages = await Promise.all(results.slice(0, PAGES_SHOWN).map((result) => result.data()));
  return pages.filter((page) => reallyMatches(page, query)).map(hitFor);
}
