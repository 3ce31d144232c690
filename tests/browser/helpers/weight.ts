import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { wakeEveryIsland } from './pages.ts';

/** Opens a page in a new context, wakes all of it, and adds up what it fetched, each file gzipped by itself. */
export async function weigh(page: Page, path: string) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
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
