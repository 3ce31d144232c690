// It needs no browser, but it does need the built site. SITE_FOLDER and SITE_BASE name another build to crawl.

import { crawl } from './helpers/crawl.ts';
import { expect, test } from './helpers/test.ts';

test('no link or anchor of the built site is broken', () => {
  const { pages, links, faults } = crawl(process.env.SITE_FOLDER ?? 'dist', process.env.SITE_BASE);
  expect(pages).toBeGreaterThan(200);
  expect(links).toBeGreaterThan(10_000);
  expect(faults).toEqual([]);
});
