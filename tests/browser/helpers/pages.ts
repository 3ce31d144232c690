import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';

export const ARTICLES = readdirSync('content/articles').map(
  (file) => `/articles/${file.replace('.mdx', '')}/`,
);

/** One page of every other kind. */
export const OTHER_PAGES = [
  '/',
  '/articles/',
  '/atlas/#line=137',
  '/routines/',
  '/routines/fireguns/',
  '/routines/mainloop/',
  '/routines/dividescaled/',
  '/routines/updatedashboard/',
  '/variables/',
  '/variables/pointstatus/',
  '/variables/maxlinedistance/',
  '/lab/',
  '/about/',
  '/no-such-page/',
];

/** What a reader can operate in a figure. Links lead out of it, and so do not count. */
export const CONTROLS = '.figure-body :is(input:enabled, button:enabled, select:enabled, [tabindex="0"])';

/** Scrolls down the page until every island has come alive. */
export async function wakeEveryIsland(page: Page) {
  const islands = await page.locator('astro-island').elementHandles();
  for (const island of islands) {
    await island.evaluate((element) => element.firstElementChild?.scrollIntoView({ behavior: 'instant' }));
    await page.waitForFunction((element) => !element.hasAttribute('ssr'), island);
  }
}
