import { ARTICLES, wakeEveryIsland } from '../helpers/pages.ts';
import { expect, test } from '../helpers/test.ts';

/** Keeps count of the timers and animation frames that the page is waiting on. */
function countPendingWork() {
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

const pendingWork = (page) => page.evaluate(() => window.pendingWork.size + document.getAnimations().length);

test.beforeEach(({ page }) => page.addInitScript(countPendingWork));

test('the home page is at work while its flight is in view', async ({ page }) => {
  await page.goto('/');
  await wakeEveryIsland(page);
  await expect.poll(() => pendingWork(page)).toBeGreaterThan(0);
});

for (const path of ['/', ...ARTICLES]) {
  test(`${path} does no work once no figure is in view`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 400 });
    await page.goto(path);
    await wakeEveryIsland(page);
    await page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: 'instant' }));
    await expect.poll(() => pendingWork(page)).toBe(0);
  });
}
