// These need no browser, but they do need the built site. SITE_FOLDER and SITE_BASE name another build to check.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADDRESSES } from '../released/pins.ts';
import { attributesIn, crawl } from './helpers/crawl.ts';
import { expect, test } from './helpers/test.ts';

const FOLDER = process.env.SITE_FOLDER ?? 'dist';

test('no link or anchor of the built site is broken', () => {
  const { pages, links, faults } = crawl(FOLDER, process.env.SITE_BASE);
  expect(pages).toBeGreaterThan(200);
  expect(links).toBeGreaterThan(10_000);
  expect(faults).toEqual([]);
});

test('every released address and anchor is still there', { tag: '@everyday' }, () => {
  const paths = ADDRESSES.filter((address) => !address.includes('#'));
  expect(paths.length).toBeGreaterThan(200);
  const built = new Set(
    paths.flatMap((path) => {
      const file = join(FOLDER, path.replace(/\/$/, '/index.html'));
      if (!existsSync(file)) return [];
      const ids = file.endsWith('.html') ? attributesIn(readFileSync(file, 'utf8'), 'id') : [];
      return [path, ...ids.map((id) => `${path}#${id}`)];
    }),
  );
  expect(ADDRESSES.filter((address) => !built.has(address))).toEqual([]);
});
