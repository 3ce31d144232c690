import { ARTICLES } from '../helpers/pages.ts';
import { expect, test } from '../helpers/test.ts';
import { weigh } from '../helpers/weight.ts';

for (const path of ARTICLES) {
  test(`${path} is light, with every figure alive`, async ({ page }) => {
    const { markup, script } = await weigh(page, path);
    expect(markup, 'bytes of HTML and CSS, gzipped').toBeLessThanOrEqual(70_000);
    expect(script, 'bytes of JavaScript, gzipped').toBeLessThanOrEqual(90_000);
    expect(script, 'the engine must have been counted').toBeGreaterThan(20_000);
  });
}
