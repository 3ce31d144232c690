import { existsSync, readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';

export const ARTICLES = readdirSync('content')
  .filter((folder) => existsSync(`content/${folder}/index.mdx`))
  .map((folder) => `/articles/${folder}/`);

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

/** False if the browser gives the page no frame in a hundred turns of a timer, which a busy page would hold up too. */
function isPainting(page: Page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        let turns = 0;
        const timer = setInterval(() => ++turns === 100 && answer(false), 100);
        requestAnimationFrame(() => requestAnimationFrame(() => answer(true)));
        function answer(painting) {
          clearInterval(timer);
          resolve(painting);
        }
      }),
  );
}

/** False if the browser stopped painting on the way. */
async function visitEveryIsland(page: Page) {
  for (const island of await page.locator('astro-island').elementHandles()) {
    await island.evaluate((element) => element.firstElementChild?.scrollIntoView({ behavior: 'instant' }));
    if (!(await isPainting(page))) return false;
    await page.waitForFunction((element) => !element.hasAttribute('ssr'), island, { polling: 20 });
  }
  return isPainting(page);
}

/** Scrolls down a page that has just loaded, until every island has come alive. */
export async function wakeEveryIsland(page: Page) {
  if (await visitEveryIsland(page)) return;
  // Chromium's compositor can stall here, and a new document frees it. See "The browser" in docs/testing.md.
  console.warn(`The browser stopped painting ${page.url()}. Loading it once more.`);
  await page.reload();
  if (!(await visitEveryIsland(page))) throw new Error(`The browser stopped painting ${page.url()} twice.`);
}
