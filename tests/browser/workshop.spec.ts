import { readWorld } from '../../engine/files/world-file.ts';
import { aviatorDisc } from '../unit/files/discs.ts';
import { awaken, expect, test } from './helpers/test.ts';
import { button, downloaded, drop } from './lab/driving.ts';

test('a hut is built, reshaped, named, put on a disc, flown and sent', async ({ page }) => {
  test.slow();
  const name = page.getByLabel('The feature’s name');
  const link = page.getByLabel('A link to this world');
  await page.goto('/workshop/#line=60');
  await awaken(page.locator('.shop'));
  await expect(page.getByRole('slider', { name: 'Guns’ range' })).toBeVisible();
  await button(page, 'Give it up').click();
  await expect(page.locator('.shop-messages')).toContainText('must stay');

  await page.getByRole('button', { name: /^Hut/ }).click();
  await button(page, 'Build the hut').click();
  await expect(name).toHaveValue('My hut');
  const ridge = page.getByRole('button', { name: /^Point \d+/ }).last();
  await ridge.press('ArrowUp');
  await expect(ridge).toHaveAccessibleName(/\(112, 88, 64\)/);
  await button(page, 'Undo').click();
  await expect(ridge).toHaveAccessibleName(/\(112, 80, 64\)/);
  await button(page, 'Add a point').click();
  await expect(page.locator('.shop-bench header')).toContainText('7 lines and 7 points');
  await name.fill('<b>Shed</b>');
  await name.press('Enter');
  await expect(page.getByRole('list', { name: 'Your worlds' }).getByLabel('Name')).toHaveValue('<b>Shed</b>');
  const address = await link.inputValue();

  await drop(page, 'Aviator.ssd', aviatorDisc());
  await button(page, 'Close').click();
  const [disc, json] = [await downloaded(page, 'Download the disc'), await downloaded(page, 'Save as JSON')];
  expect(readWorld(disc).checksum).toBe(readWorld(json).checksum);

  // Whoever is sent a link has none of this browser's storage.
  const flight = await page.getByRole('link', { name: 'Fly it' }).getAttribute('href');
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
  });
  await page.goto(flight);
  await expect(page.getByRole('link', { name: 'Go on building' })).toBeVisible({ timeout: 60_000 });
  await page.goto('/atlas/#object=10');
  await expect(page.getByRole('region', { name: 'The entry' })).toContainText('<b>Shed</b>', {
    timeout: 60_000,
  });
  await button(page, 'Put it away').click();
  await page.goto(address);
  await expect(name).toHaveValue('<b>Shed</b>', { timeout: 60_000 });
});
