import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { crawl } from '../../browser/helpers/crawl.ts';

/** Crawls a small site, built for /sub/, whose home page holds some HTML. */
function faultsWith(html) {
  const folder = mkdtempSync(join(tmpdir(), 'crawl-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'index.html'), `<link rel="canonical" href="https://example.org/sub/">${html}`);
  for (const page of ['page', 'atlas', 'lab']) {
    mkdirSync(join(folder, page));
    writeFileSync(join(folder, page, 'index.html'), '<h2 id="there"></h2>');
  }
  return crawl(folder).faults;
}

test.each([
  '/sub/page/#there',
  'page/',
  '/sub/atlas/#line=56',
  '/sub/page/#figure=there&amp;v=1',
  'https://example.com/x',
])('the crawl accepts %s', (href) => expect(faultsWith(`<a href="${href}"></a>`)).toEqual([]));

test.each([
  ['/sub/gone/', 'no such file'],
  ['/sub/page', 'no such file'],
  ['/page/', 'outside the base path'],
  ['/sub/page/#gone', 'no such anchor'],
  ['#there', 'no such anchor'],
  ['/sub/page/#figure=gone&amp;v=1', 'no such figure'],
  ['/sub/atlas/#line=193', 'no such line'],
  ['/sub/lab/#v=1&amp;world=12', 'link'],
])('the crawl reports %s', (href, fault) => {
  expect(faultsWith(`<a href="${href}"></a>`)).toEqual([expect.stringContaining(fault)]);
});

test('the crawl reports an ID that is used twice', () => {
  expect(faultsWith('<p id="a"></p><p id="a"></p>')).toEqual(['index.html: two elements are #a']);
});
