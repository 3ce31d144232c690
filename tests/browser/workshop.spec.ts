import { zipSync } from 'fflate';
import { writeWorkshopLink } from '../../engine/files/workshop-link.ts';
import { readWorld } from '../../engine/files/world-file.ts';
import { anotherGamesDisc, aviatorDisc, doubleSided, PROVING_GROUND_CHECKSUM } from '../unit/files/discs.ts';
import { awaken, expect, test } from './helpers/test.ts';
import { button, downloaded, drop } from './lab/driving.ts';

test('a hut is built, reshaped, named, put on a disc, flown and sent', async ({ page }) => {
  test.slow();
  const name = page.getByLabel('The feature’s name');
  const link = page.getByLabel('A link to this world');
  await page.goto('/workshop/#line=60');
  await awaken(page.locator('.shop'));
  await expect(page.getByRole('slider', { name: 'Guns’ range' })).toBeVisible();
  await page.getByRole('slider', { name: 'Guns’ range' }).press('End');
  await expect(page.getByRole('region', { name: 'Bytes' })).toContainText('maxLineDistance[60] 30 → 127');

  await page.getByRole('button', { name: /^Hut/ }).click();
  await button(page, 'Build the hut').click();
  await expect(name).toHaveValue('My hut');
  const ridge = page.getByRole('button', { name: /^Point \d+/ }).last();
  await ridge.press('ArrowUp');
  await expect(ridge).toHaveAccessibleName(/\(112, 88, 64\)/);
  await expect(page.getByRole('region', { name: 'Bytes' })).toBeInViewport();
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

test('the keyboard alone builds, and hears what else an edit has done', async ({ page }) => {
  const messages = page.locator('.shop-messages');
  await page.goto('/workshop/');
  await awaken(page.locator('.shop'));
  await page
    .getByRole('button', { name: /^Point \d+/ })
    .last()
    .press('ArrowUp');
  await expect(messages).toContainText(/“Town” is now “My shape”.*unseen boxes/);
  await button(page, 'Give it up').press('Enter');
  await expect(messages).toContainText('“My shape” has gone, and 29 lines');
  await page.keyboard.press('Control+z');

  await page.getByRole('button', { name: /^Hut/ }).press('Enter');
  await expect(button(page, 'Build the hut')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator(':focus')).toHaveAccessibleName(/\(112, 80, 64\)/);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator(':focus')).toHaveAccessibleName(/\(120, 80, 64\)/);
  await button(page, 'Add a line to').press('Enter');
  await expect(page.locator('.shop-bench header')).toContainText('7 lines and 6 points');
  await expect(button(page, 'Add a line to')).toBeFocused();
  const name = page.getByLabel('The feature’s name');
  await name.fill(' Shed ');
  await name.press('Enter');
  await expect(name).toHaveValue('Shed');
  await expect(name).toBeFocused();
  await button(page, 'Undo').press('Enter');
  await expect(name).toHaveValue('My hut');
  await button(page, 'Guns’ range').press('Enter');
  await expect(page.getByRole('slider', { name: 'Guns’ range' })).toBeFocused();
});

for (const [width, height] of [
  [390, 664],
  [844, 390],
]) {
  test(`the canopy stays beside what is being changed, at ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto('/workshop/');
    await awaken(page.locator('.shop'));
    const rings = await page.getByRole('button', { name: /^Point \d+/ }).all();
    expect(rings).toHaveLength(2);
    for (const control of [page.getByRole('slider', { name: 'Bearing' }), ...rings]) {
      await control.focus();
      await expect(page.getByRole('group', { name: /^The view from the cockpit/ })).toBeInViewport({
        ratio: 0.95,
      });
      const isUncovered = await control.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === element;
      });
      expect(isUncovered).toBe(true);
    }
  });
}

test('a link waits for its base, which may be on the back of a zipped disc', async ({ page }) => {
  const messages = page.locator('.shop-messages');
  const link = writeWorkshopLink(`${PROVING_GROUND_CHECKSUM}.Azw8.W10`);
  await page.goto(`/workshop/${link.slice(0, -12)}`);
  await awaken(page.locator('.shop'));
  await expect(messages).toContainText('cut short');
  await page.goto(`/workshop/${link}`);
  await expect(messages).toContainText(PROVING_GROUND_CHECKSUM);
  await button(page, 'Dismiss').click();

  const image = doubleSided(anotherGamesDisc(), aviatorDisc());
  await drop(page, 'games.zip', zipSync({ 'Aviator.dsd': image }));
  await button(page, 'Close').click();
  const copy = await downloaded(page, 'Download the disc');
  expect([...copy].filter((byte, at) => byte !== image[at])).toEqual([60]);
  await expect(page.locator('#share')).toContainText('*DRIVE 2');
});

test('two tabs that change one world each keep their own, through a reload', async ({ page, context }) => {
  const range = (tab) => tab.getByRole('slider', { name: 'Guns’ range' });
  async function openGuns(tab, address) {
    await tab.goto(address);
    await awaken(tab.locator('.shop'));
    await button(tab, 'Guns’ range').click();
  }
  await openGuns(page, '/workshop/');
  await range(page).press('ArrowRight');
  const other = await context.newPage();
  await openGuns(other, await page.getByLabel('A link to this world').inputValue());
  await range(other).press('End');
  await range(page).press('Home');
  await expect(page.getByRole('list', { name: 'Your worlds' }).getByLabel('Name')).toHaveCount(2);
  await page.reload();
  await awaken(page.locator('.shop'));
  await button(page, 'Guns’ range').click();
  await expect(range(page)).toHaveValue('1');
});
