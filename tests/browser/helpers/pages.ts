import { existsSync, readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';

export const ARTICLES = readdirSync('content')
  .filter((folder) => existsSync(`content/${folder}/index.mdx`))
  .map((folder) => `/articles/${folder}/`);

/** The addresses of the pages that the files in a folder stand for. */
function pathsIn(folder: string, suffix: RegExp) {
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return files
    .map((file) => `/${file.replaceAll('\\', '/')}`)
    .filter((file) => suffix.test(file))
    .map((file) => file.replace(suffix, '/'))
    .sort();
}

/** A route's own address or, if it has parameters, that of the first page built from it. */
function exampleOf(route: string) {
  if (!route.includes('[')) return route;
  const pattern = new RegExp(`^${route.replace(/\[.*?\]/g, '.+')}$`);
  return pathsIn('dist', /\/index\.html$/).find((path) => pattern.test(path)) ?? [];
}

/** States and shapes of page that a route's first example does not show. */
const SPECIAL_CASES = [
  '/atlas/#line=137',
  '/embed/lines/pick/#figure=pick&frame=120&line=17&v=1',
  '/routines/fireguns/',
  '/routines/mainloop/',
  '/routines/updatedashboard/',
  '/variables/pointstatus/',
  '/variables/maxlinedistance/',
];

/** One page of every kind but the article. */
export const OTHER_PAGES = [
  ...pathsIn('src/pages', /(\/index)?\.astro$/)
    .flatMap(exampleOf)
    .filter(
      (path) => !ARTICLES.includes(path) && !SPECIAL_CASES.some((other) => other.startsWith(`${path}#`)),
    ),
  ...SPECIAL_CASES,
];

/** What a reader can operate in a figure. Links lead out of it, and so do not count. */
export const CONTROLS = '.figure-body :is(input:enabled, button:enabled, select:enabled, [tabindex="0"])';

/** Scrolls down a page that has just loaded, until every island has come alive and has nothing more to wait for. */
export function wakeEveryIsland(page: Page) {
  return page.evaluate(async () => {
    const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    for (const island of document.querySelectorAll('astro-island')) {
      island.firstElementChild?.scrollIntoView({ behavior: 'instant' });
      do await nextFrame();
      while (island.matches('[ssr], :has([aria-busy=true])'));
    }
    await nextFrame();
  });
}
