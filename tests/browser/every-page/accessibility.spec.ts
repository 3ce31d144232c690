import AxeBuilder from '@axe-core/playwright';
import { ARTICLES, OTHER_PAGES, wakeEveryIsland } from '../helpers/pages.ts';
import { expect, test } from '../helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const SETTINGS = [
  { colorScheme: 'light', width: 1280 },
  { colorScheme: 'dark', width: 320 },
];

for (const path of [...ARTICLES, ...OTHER_PAGES]) {
  for (const { colorScheme, width } of SETTINGS) {
    test(`${path} in ${colorScheme} at ${width} px has no axe violation, and no sideways scroll`, async ({
      page,
    }) => {
      test.slow();
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      await page.goto(path);
      await wakeEveryIsland(page);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);

      const { violations } = await new AxeBuilder({ page })
        .options({ resultTypes: ['violations'] })
        .analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} and ${nodes.length - 1} more`),
      ).toEqual([]);
    });
  }
}
