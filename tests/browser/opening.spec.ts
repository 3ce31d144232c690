// The first article and the last: "The machine" and "The 6502".

import { discImage } from '../unit/files/discs.ts';
import { fileWith, passingForTheGame } from '../unit/machine/stand-ins.ts';
import { awaken, expect, test } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the memory map leads to the reference, the budget fits 19 points, and the corner reaches a bit', async ({
  page,
}) => {
  await page.goto('/articles/machine/');
  const map = await awaken(page.locator('#memory-map'));
  const picker = map.locator('.picker');
  const { width, height } = await picker.boundingBox();
  await picker.click({ position: { x: width / 2, y: (height * 0x50) / 128 + 1.5 } });
  await expect(map.getByRole('link', { name: 'ApplyFlightModel' })).toHaveAttribute(
    'href',
    '/routines/applyflightmodel/',
  );
  await map.getByRole('slider', { name: 'Moment' }).fill('36');
  await expect(map.locator('.status').first()).toContainText('Drawing');

  const budget = await awaken(page.locator('#budget'));
  await budget.getByRole('slider').fill('19');
  await expect(budget.locator('.status')).toContainText('10.1 frames a second');

  const journey = await awaken(page.locator('#journey'));
  await expect(journey.locator('svg text', { hasText: 'our corner' })).toBeVisible();
  await journey.getByRole('button', { name: /Draw/ }).click();
  await expect(journey.locator('svg text', { hasText: 'the byte at' })).toBeVisible();
  await expect(journey.locator('[aria-current] a')).toHaveAttribute('href', '/articles/drawing/');
});

test('a listing steps without the 6502, which is fetched, or fetched again, for another input', async ({
  page,
}) => {
  const fetched = [];
  let isOffline = true;
  await page.route(/run-listing/, (route) => {
    fetched.push(route.request().url());
    return isOffline ? route.abort() : route.continue();
  });
  await page.goto('/routines/multiply8x8/');
  await page.locator('#in-the-articles + ul').getByRole('link', { name: 'The 6502' }).click();
  await expect(page).toHaveURL(/\/articles\/6502\/#nibbles$/);

  const figure = await awaken(page.locator('#nibbles'));
  const product = figure.getByRole('row', { name: 'high, low' });
  await figure.getByRole('slider', { name: 'Instructions run' }).fill('42');
  await expect(product).toContainText('20,703');
  const rowsBelow = (list) =>
    (list.scrollHeight - list.scrollTop - list.clientHeight) / list.lastChild.offsetHeight;
  expect(await figure.locator('.assembly').evaluate((list) => list.scrollTop)).toBeGreaterThan(0);
  expect(await figure.locator('.assembly').evaluate(rowsBelow), 'its end is in sight').toBeLessThan(1);
  expect(fetched).toEqual([]);

  await figure.getByRole('slider', { name: 'First' }).fill('7');
  await expect(figure.locator('.status')).toContainText('could not be fetched');
  isOffline = false;
  await figure.getByRole('button', { name: 'Try again' }).click();
  await expect(product).toContainText('721');

  const rewriting = await awaken(page.locator('#rewriting'));
  await rewriting.getByRole('slider').fill('5');
  await expect(rewriting.locator('.assembly li:has(mark)')).toContainText('AND #&F0');
});

test('the scraps of source are read from the reader’s own disc', async ({ page }) => {
  const line = [13, 0, 100, 11, ...Buffer.from('TXA:'), 128, ...Buffer.from('#3'), 13];
  const buffer = Buffer.from(discImage({ 'AVIA?': passingForTheGame(fileWith({ 18688: line })) }));
  await page.goto('/articles/6502/#figure=scraps&scrap=second&v=1');
  const figure = await awaken(page.locator('#scraps'));
  await figure.getByRole('button', { name: 'Load your own disc' }).click();
  const disc = { name: 'Aviator.ssd', mimeType: 'application/octet-stream', buffer };
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(disc);
  await expect(figure.locator('.scrap')).toHaveText('100 TXA:AND#3');
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test('without JavaScript, every listing is there in full', async ({ page }) => {
    await page.goto('/articles/6502/');
    const listings = await page.locator('.assembly').all();
    expect(listings).toHaveLength(6);
    for (const listing of listings) {
      const last = listing.locator('li').last();
      await expect(last).toContainText('RTS');
      const [box, line] = [await listing.boundingBox(), await last.boundingBox()];
      expect(line.y + line.height).toBeLessThanOrEqual(box.y + box.height);
    }
  });
});
