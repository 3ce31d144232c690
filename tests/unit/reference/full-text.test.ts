import { expect, test } from 'vitest';
import { searchPages } from '../../../src/search/full-text.ts';

/** Like Pagefind, it matches by stem, and by the start of a word unless the query is in quotes. */
function indexOf(texts: string[]) {
  const fetched = new Set();
  const results = texts.map((content, id) => ({
    id,
    content,
    async data() {
      fetched.add(id);
      return { content, url: `/${id}/`, excerpt: content, meta: { title: content }, sub_results: [] };
    },
  }));
  const search = async (query) => ({
    results: query.startsWith('"') ? results.filter(({ content }) => content !== 'flight') : results,
  });
  return { search, fetched };
}

const times = (count, text) => Array(count).fill(text);

test('every page that has the word is found, however many near misses rank above it', async () => {
  const index = indexOf([...times(100, 'flight'), ...times(12, 'flying'), ...times(10, 'it flies')]);
  const hits = await searchPages(index, 'flies', () => true);
  expect(hits.map(({ name }) => name)).toEqual(times(10, 'it flies'));
  expect(index.fetched.size).toBeLessThan(40);
});

test('pages that are already listed by name take no places', async () => {
  const index = indexOf([...times(25, 'random'), 'random numbers']);
  const hits = await searchPages(index, 'random', ({ name }) => name !== 'random');
  expect(hits.map(({ name }) => name)).toEqual(['random numbers']);
});
