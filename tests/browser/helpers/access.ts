import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './test.ts';

/** No axe violation, and no sideways scroll. */
export async function expectAccessible(page: Page) {
  const { width } = page.viewportSize();
  const scrollWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(scrollWidth, `the page's width at ${width} px`).toBeLessThanOrEqual(width);

  // The newer mode opens a second page, for the sake of frames from other sites, and there are none.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} and ${nodes.length - 1} more`);
  expect.soft(faults, `axe at ${width} px`).toEqual([]);
}
