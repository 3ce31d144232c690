import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../../../src/cli/site-server.ts';

const SCRIPT = Array.from({ length: 50_000 }, (_, index) => `fly(${index});`).join('');

async function serveSiteBuiltFor(address: string) {
  const folder = mkdtempSync(join(tmpdir(), 'inside-aviator-'));
  mkdirSync(join(folder, 'site/lab'), { recursive: true });
  mkdirSync(join(folder, 'site/_astro'));
  writeFileSync(join(folder, 'site/_astro/engine.1a2b.js'), SCRIPT);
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

test('text is compressed for those who accept it, and only hashed files are cached', async () => {
  const home = await serveSiteBuiltFor('https://example.org/a/');
  for (const encoding of ['gzip', 'identity']) {
    const script = await fetch(`${home}_astro/engine.1a2b.js`, { headers: { 'accept-encoding': encoding } });
    expect(script.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(script.headers.get('cache-control')).toContain('immutable');
    expect(await script.text()).toBe(SCRIPT);
  }
  const { headers } = await fetch(`${home}lab/`);
  expect(headers.get('cache-control')).toBe('no-cache');
  expect(await get(`${home}lab/`, { 'if-none-match': headers.get('etag') })).toBe('304 ');
  expect((await fetch(`${home}_astro/gone.js`)).headers.get('cache-control')).toBeNull();
});
