import type { Page } from '@playwright/test';
import { expect } from './test.ts';

/** An init script, which keeps count of the timers and animation frames that the page is waiting on. */
export function countPendingWork() {
  const pending = new Set();
  window.pendingWork = pending;
  const pairs = {
    setTimeout: 'clearTimeout',
    setInterval: 'clearInterval',
    requestAnimationFrame: 'cancelAnimationFrame',
  };
  for (const [startName, stopName] of Object.entries(pairs)) {
    const [start, stop] = [window[startName], window[stopName]];
    window[startName] = (callback, ...rest) => {
      const id = start(
        (...args) => {
          if (startName !== 'setInterval') pending.delete(startName + id);
          callback(...args);
        },
        ...rest,
      );
      pending.add(startName + id);
      return id;
    };
    window[stopName] = (id) => {
      pending.delete(startName + id);
      stop(id);
    };
  }
}

export const pendingWork = (page: Page) =>
  page.evaluate(() => window.pendingWork.size + document.getAnimations().length);

/** With no figure in view, the page comes to do no work at all. */
export async function expectRest(page: Page) {
  const size = page.viewportSize();
  await page.setViewportSize({ ...size, height: 400 });
  await page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: 'instant' }));
  await expect.poll(() => pendingWork(page), 'timers and animations at rest').toBe(0);
  await page.setViewportSize(size);
}
