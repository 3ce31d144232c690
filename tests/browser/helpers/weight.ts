import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { wakeEveryIsland } from './pages.ts';

/** Opens a page, wakes all of it, and adds up what it fetched, each file gzipped by itself. */
export async function weigh(page: Page, path: string) {
  // Routing turns the browser's cache off, so that a second load fetches every body again.
  await page.route('**/*', (route) => route.continue());
  let responses = [];
  page.on('response', (response) => {
    // Waking the page may load it again, and only one load counts.
    if (response.request().isNavigationRequest()) responses = [];
    responses.push(response);
  });
  await page.goto(path);
  await wakeEveryIsland(page);
  await page.waitForLoadState('networkidle');

  async function total(...types: string[]) {
    const wanted = responses.filter((response) => types.includes(response.request().resourceType()));
    const bodies = await Promise.all(wanted.map((response) => response.body()));
    return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  }
  return { markup: await total('document', 'stylesheet'), script: await total('script') };
}
