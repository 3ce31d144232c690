import { expectAccessible } from '../helpers/access.ts';
import { countPendingWork, expectRest, pendingWork } from '../helpers/at-rest.ts';
import { OTHER_PAGES, wakeEveryIsland } from '../helpers/pages.ts';
import { expect, test } from '../helpers/test.ts';

for (const path of OTHER_PAGES) {
  test(`${path} is accessible in light at 1280 px, and in dark at 320 px`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(path);
    await wakeEveryIsland(page);
    await expectAccessible(page);

    await page.setViewportSize({ width: 320, height: 800 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await wakeEveryIsland(page);
    await expectAccessible(page);
  });
}

test('the home page is at work only while its flight is in view', async ({ page }) => {
  await page.addInitScript(countPendingWork);
  await page.goto('/');
  await wakeEveryIsland(page);
  await expect.poll(() => pendingWork(page)).toBeGreaterThan(0);
  await expectRest(page);
});
