// What readers kept from a release still opens. An article's links are tried while every-page/articles.spec.ts has it awake.

import { FIGURE_LINKS, STORAGE } from '../released/pins.ts';
import { expectLinkHeld } from './helpers/figure-links.ts';
import { expect, test } from './helpers/test.ts';
import { frameOf, openLab, savedFlight, sharedLink } from './lab/driving.ts';

test('released links to the figures outside the articles open as they were made', async ({ page }) => {
  test.slow();
  for (const link of FIGURE_LINKS.filter((link) => !link.startsWith('/articles/'))) {
    await page.goto('about:blank');
    await page.goto(link);
    await expectLinkHeld(page, link);
  }
});

test.describe(() => {
  test.use({
    storageState: ({ baseURL }, use) => {
      const localStorage = Object.entries(STORAGE).map(([name, value]) => ({ name, value }));
      return use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, localStorage }] });
    },
  });

  test('the world and flight that a release stored open whole, and again', async ({ page }) => {
    const { world, scenario, at, pick, whatIf } = JSON.parse(STORAGE['inside-aviator:flight:1-2']);
    // The second visit reads whatever the first has made of them.
    for (const visit of ['first', 'second']) {
      await page.goto('about:blank');
      await openLab(page);
      await expect(page.getByRole('button', { name: 'Your world' }), visit).toBeVisible();
      await expect.poll(() => frameOf(page), visit).toBe(Number(at));
      await page.getByRole('tab', { name: 'What if' }).click();
      await expect(page.getByRole('tabpanel'), visit).toContainText(Object.keys(whatIf.set)[0]);
      expect(await savedFlight(page), visit).toMatchObject({ ...scenario, world });
      expect(await sharedLink(page), visit).toContain(`pick=${pick}`);
    }
  });
});
