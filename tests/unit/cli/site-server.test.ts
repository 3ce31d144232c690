import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../../../src/cli/site-server.ts';

async function serveSiteBuiltFor(address: string) {
  const folder = mkdtempSync(join(tmpdir(), 'inside-aviator-'));
  mkdirSync(join(folder, 'site/lab'), { recursive: true });
  writeFileSync(join(folder, 'outside.txt'), 'Outside');
  writeFileSync(join(folder, 'site/index.html'), `<link rel="canonical" href="${address}">`);
  writeFileSync(join(folder, 'site/lab/index.html'), 'Lab');
  writeFileSync(join(folder, 'site/404.html'), 'Lost');
  const site = await serveSite(join(folder, 'site'), 0);
  onTestFinished(() => {
    site.close();
    rmSync(folder, { recursive: true });
  });
  return site.url;
}

async function get(url: string, headers = {}) {
  const response = await fetch(url, { headers });
  return `${response.status} ${await response.text()}`;
}

test('pages are served, and anything else gets the 404 page', async () => {
  const home = await serveSiteBuiltFor('https://example.org/');
  expect(await get(`${home}lab/?a=1`)).toBe('200 Lab');
  expect(await get(`${home}lab/`, { range: 'bytes=2-1' })).toBe('200 Lab');
  for (const path of ['nowhere/', '%', '%00', '..%2Foutside.txt', '..%5Coutside.txt']) {
    expect(await get(home + path)).toBe('404 Lost');
  }
});

test('a site built for a sub-path is served there alone', async () => {
  const home = await serveSiteBuiltFor('https://example.org/a/b/');
  const { origin } = new URL(home);
  expect(home).toBe(`${origin}/a/b/`);
  expect(await get(`${home}lab/`)).toBe('200 Lab');
  expect(await get(`${origin}/lab/`)).toBe('404 Lost');
  expect((await fetch(origin)).url).toBe(home);
});
