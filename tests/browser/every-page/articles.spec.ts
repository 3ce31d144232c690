// Waking an article is the costly part, so each is woken once for each width, and given every check there.
// CHECKS names the only ones to make, such as "ends,keyboard".

import type { Page } from '@playwright/test';
import { FIGURE_LINKS } from '../../released/pins.ts';
import { expectAccessible } from '../helpers/access.ts';
import { countPendingWork, expectRest } from '../helpers/at-rest.ts';
import { faultsAtEnds } from '../helpers/ends.ts';
import { expectLinkHeld } from '../helpers/figure-links.ts';
import {
  answersToKeys,
  answersToTouch,
  controlsOf,
  figuresOn,
  pauseAll,
  showsFocus,
} from '../helpers/figures.ts';
import { ARTICLES, wakeEveryIsland } from '../helpers/pages.ts';
import { expectFiguresWhole } from '../helpers/print.ts';
import { expect, test } from '../helpers/test.ts';
import { weigh } from '../helpers/weight.ts';

test.describe.configure({ timeout: 600_000 });

async function check(name: string, body: () => unknown) {
  if (process.env.CHECKS?.split(',').includes(name) ?? true) await test.step(name, body);
}

async function expectSoundEnds(page: Page) {
  const faults = [];
  for (const { id, figure } of await figuresOn(page)) {
    faults.push(...(await faultsAtEnds(figure)).map((fault) => `${id}, ${fault}`));
  }
  expect.soft(faults, 'faults at the ends of the controls').toEqual([]);
}

async function* figuresWithControls(page: Page) {
  for (const each of await figuresOn(page)) if (await controlsOf(each.figure).count()) yield each;
}

for (const path of ARTICLES) {
  test(`${path} on a desktop, in light`, async ({ page }) => {
    await page.addInitScript(countPendingWork);
    const { markup, script } = await weigh(page, path);
    await check('weight', () => {
      expect.soft(markup, 'bytes of HTML and CSS, gzipped').toBeLessThanOrEqual(70_000);
      expect.soft(script, 'bytes of JavaScript, gzipped').toBeLessThanOrEqual(90_000);
      expect.soft(script, 'the engine must have been counted').toBeGreaterThan(20_000);
    });
    await check('rest', () => expectRest(page));

    // From here on, nothing moves unless it is moved.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await pauseAll(page.locator('main'));
    await check('axe', () => expectAccessible(page));
    await check('print', () => expectFiguresWhole(page));
    await check('ends', () => expectSoundEnds(page));
    await check('keyboard', async () => {
      for await (const { id, figure } of figuresWithControls(page)) {
        expect.soft(await showsFocus(figure), `${id} shows where the focus is`).toBe(true);
        expect.soft(await answersToKeys(figure), `${id} answers to a key`).toBe(true);
      }
    });
    await check('links', async () => {
      // The last control that was moved has yet to write the address.
      await expectRest(page);
      for (const link of FIGURE_LINKS.filter((link) => link.startsWith(path))) {
        await page.evaluate((hash) => location.assign(hash), link.slice(path.length));
        await expectLinkHeld(page, link);
      }
    });
  });

  test.describe(() => {
    test.use({
      viewport: { width: 320, height: 800 },
      hasTouch: true,
      colorScheme: 'dark',
      contextOptions: { reducedMotion: 'reduce' },
    });

    test(`${path} on a phone, in dark`, async ({ page, context }) => {
      await page.goto(path);
      await wakeEveryIsland(page);
      await check('axe', () => expectAccessible(page));

      // The page must work at 320 px, but its figures are designed for 390.
      await page.setViewportSize({ width: 390, height: 844 });
      await check('ends', () => expectSoundEnds(page));
      await check('touch', async () => {
        const session = await context.newCDPSession(page);
        for await (const { id, figure } of figuresWithControls(page)) {
          expect.soft(await answersToTouch(figure, session), `${id} answers to a tap or a drag`).toBe(true);
        }
      });
    });
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });

    test(`${path} is complete without JavaScript`, async ({ page }) => {
      await page.goto(path);
      const prose = await page.locator('main p:not(figure p)').allInnerTexts();
      expect(prose.join(' ').split(/\s+/).length).toBeGreaterThanOrEqual(1200);
      expect(await page.locator('main figure.figure').count()).toBeGreaterThanOrEqual(5);
      await expectFiguresWhole(page);
    });
  });
}

test('every article that has released links is among those visited', () => {
  const released = FIGURE_LINKS.flatMap((link) => /^\/articles\/[^#]+/.exec(link) ?? []);
  expect(ARTICLES).toEqual(expect.arrayContaining(released));
});
