// The pages that travel. Axe visits them in other-pages.spec.ts.

import { figuresOf } from '../../../src/figures/embeds.ts';
import { ARTICLES, wakeEveryIsland } from '../helpers/pages.ts';
import { expectFiguresWhole } from '../helpers/print.ts';
import { blockStorage, expect, test } from '../helpers/test.ts';
import { weigh } from '../helpers/weight.ts';

function expectLight({ markup, script }) {
  expect.soft(markup, 'bytes of HTML and CSS, gzipped').toBeLessThanOrEqual(70_000);
  expect.soft(script, 'bytes of JavaScript, gzipped').toBeLessThanOrEqual(90_000);
}

for (const article of ARTICLES) {
  const slug = article.split('/')[2];
  const embeds = figuresOf(slug).map(({ id }) => ({ id, path: `/embed/${slug}/${id}/` }));

  test(`each figure of ${article} wakes alone, with storage blocked`, async ({ page }) => {
    await blockStorage(page);
    await page.setViewportSize({ width: 320, height: 800 });
    // They all share one script.
    expectLight(await weigh(page, embeds[0].path));
    for (const { id, path } of embeds) {
      await page.goto(path);
      await wakeEveryIsland(page);
      await expect(page.locator('figure.figure')).toHaveId(id);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${id}'s width`).toBe(320);
    }
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });

    test(`each figure of ${article} is whole alone, without JavaScript`, async ({ page }) => {
      await page.goto(article);
      const captions = await page.locator('.figure-caption').allTextContents();
      expect(captions).toHaveLength(embeds.length);
      for (const [index, { id, path }] of embeds.entries()) {
        await page.goto(path);
        expect(await page.locator('.figure-caption').allTextContents()).toEqual([captions[index]]);
        await expect(page.locator('#link-back')).toHaveAttribute('href', `${article}#${id}`);
        await expectFiguresWhole(page);
      }
    });
  });
}

test('/use/ is light, apart from the two pages in its frames', async ({ page }) => {
  await page.route(/\/embed\/|widget\.html/, (route) =>
    route.fulfill({ contentType: 'text/html', body: '' }),
  );
  expectLight(await weigh(page, '/use/'));
});

test('so is its widget', async ({ page }) => {
  expectLight(await weigh(page, '/widget.html'));
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test('/use/ reads without JavaScript', async ({ page }) => {
    await page.goto('/use/');
    await expect(page.frameLocator('iframe[src*=embed]').locator('canvas.pixels')).toBeVisible();
    await expect(page.locator('#widget-text')).toContainText('inside-aviator.js');
    await expect(page.locator('iframe.widget')).toBeHidden();
    expect(await page.locator('main').innerText()).toContain('The widget needs JavaScript');
  });
});
