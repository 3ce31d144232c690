import type { Page } from '@playwright/test';
import { expect } from './test.ts';

/** Every figure shows its caption and a picture, on screen and in print. */
export async function expectFiguresWhole(page: Page) {
  for (const media of ['print', 'screen'] as const) {
    await page.emulateMedia({ media });
    const lacking = await page.locator('main figure.figure').evaluateAll((figures) => {
      const parts = ['.figure-caption', '.figure-body :is(svg[role], canvas, img, table, ol, ul, dl)'];
      const isShown = (part: Element) => {
        const { width, height } = part.getBoundingClientRect();
        return width * height > 0 && part.checkVisibility({ visibilityProperty: true });
      };
      return figures
        .filter((figure) => !parts.every((part) => [...figure.querySelectorAll(part)].some(isShown)))
        .map(({ id }) => id);
    });
    expect.soft(lacking, `figures with no caption or no picture, in ${media}`).toEqual([]);
  }
}
