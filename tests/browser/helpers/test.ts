// Specs import `test` and `expect` from here, so that every one of them also holds the page to the site's promises.

import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

/** Playwright's `test`, which also fails if a page throws or asks another site for anything. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(`The page threw ${fault.error().stack}`));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      const isElsewhere = protocol.startsWith('http') && hostname !== new URL(baseURL as string).hostname;
      if (isElsewhere) faults.push(`The page asked for ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Scrolls to a figure, and waits until the islands in and around it answer to their controls. */
export async function awaken(figure: Locator) {
  await figure.scrollIntoViewIfNeeded();
  const asleep = figure.locator('xpath=(ancestor::astro-island | descendant-or-self::astro-island)[@ssr]');
  await expect(asleep).toHaveCount(0);
  return figure;
}

/** From now on, every page and frame finds the storage blocked, as a frame from another site often does. */
export function blockStorage(page: Page) {
  return page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
  });
}

/** Opens the full tables that a figure keeps folded away. */
export async function unfold(figure: Locator) {
  for (const summary of await figure.locator('.more > summary').all()) await summary.click();
  return figure;
}
