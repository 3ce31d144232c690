import { ARTICLES } from '../helpers/pages.ts';
import { expect, test } from '../helpers/test.ts';

test.use({ javaScriptEnabled: false });

test('there are eleven articles', () => {
  expect(ARTICLES).toHaveLength(11);
});

for (const path of ARTICLES) {
  test(`${path} is complete without JavaScript, on screen and in print`, async ({ page }) => {
    await page.goto(path);
    const prose = await page.locator('main p:not(figure p)').allInnerTexts();
    expect(prose.join(' ').split(/\s+/).length).toBeGreaterThanOrEqual(1200);

    const figures = await page.locator('main figure.figure').all();
    expect(figures.length).toBeGreaterThanOrEqual(5);
    for (const media of ['screen', 'print']) {
      await page.emulateMedia({ media });
      for (const figure of figures) {
        const name = `${await figure.getAttribute('id')}, in ${media}`;
        await expect(figure.locator('.figure-caption'), name).toBeVisible();
        const picture = figure
          .locator('.figure-body :is(svg[role], img, table, ol, ul, dl)')
          .filter({ visible: true });
        await expect(picture, name).not.toHaveCount(0);
      }
    }
  });
}
