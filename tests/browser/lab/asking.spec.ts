import { awaken, expect, test } from '../helpers/test.ts';
import { button, downloaded, flyAndFire, frameOf, openLab, tab, timeline } from './driving.ts';

test('a figure opens in the lab at the same step', async ({ page }) => {
  await page.goto('/articles/bullets/#figure=spawn&step=7&v=1');
  const figure = await awaken(page.locator('#spawn'));
  await expect(figure).toContainText('7 / 12');
  await figure.getByRole('link', { name: 'Open in the lab' }).click();
  await expect(page.locator('.whereabouts')).toContainText('after gatherAtPlane()');
  await expect(page.locator('.source mark')).toContainText('gatherAtPlane(game)');
});

test('a line says why it is there, and leads to its points and their history', async ({ page }) => {
  await openLab(page);
  const canopy = page.locator('.lab-cockpit .canopy');
  const { width, height } = await canopy.boundingBox();
  await canopy.click({ position: { x: 0.08 * width, y: 0.0625 * height } });
  await expect(page.getByRole('tabpanel')).toContainText('was lit by no line');
  await expect(page.locator('.why-panel')).toHaveCount(0);
  // The top of the bridge's west tower.
  await canopy.click({ position: { x: 0.322 * width, y: 0.2375 * height } });
  await expect(page.locator('.why-panel')).toContainText('Bridge');
  await page
    .getByRole('button', { name: /^Inspect point/ })
    .first()
    .click();
  await expect(page.locator('.history p')).toContainText('was last written in this frame, by ProjectPoint');
  expect(String(await downloaded(page, 'Table as CSV')).split(/\r?\n/, 257)).toHaveLength(257);
});

test('it jumps to the next call, change and appearance', async ({ page }) => {
  await openLab(page);
  await flyAndFire(page);
  await page.getByRole('button', { name: /^Shot in frame/ }).click();
  const shot = await frameOf(page);

  await timeline(page).fill('0');
  await tab(page, 'Code');
  await button(page, 'Next call').click();
  await expect(page.locator('.whereabouts')).toHaveText(`Frame ${shot}, part 1, after FireGuns()`);

  await timeline(page).fill('0');
  await tab(page, 'Variables');
  await page.getByRole('combobox', { name: 'Variable' }).selectOption('firingStatus');
  await button(page, 'Next change').click();
  await expect(page.getByRole('tabpanel')).toContainText(`Last written in frame ${shot} by FireGuns`);

  await timeline(page).fill('0');
  await tab(page, 'Lines');
  await page.getByRole('combobox', { name: 'Line' }).selectOption('60');
  await button(page, 'Next coming or going').click();
  await expect.poll(() => frameOf(page)).toBe(shot);
});

test('a what-if is flown beside the old flight, and a bad value is refused', async ({ page }) => {
  await openLab(page);
  await flyAndFire(page);
  await timeline(page).fill('6');
  await tab(page, 'What if');
  const variables = page.getByRole('combobox', { name: 'Variable' });
  await expect(variables.locator('optgroup[label="The plane"] [value=liftFactor]')).toHaveText(
    'liftFactor · How well the wing lifts',
  );
  await expect(page.getByRole('tabpanel')).toContainText('The elevator, the rudder and the ailerons');
  await page.getByLabel(/^From /).fill('500');
  await button(page, 'Compare').click();
  await expect(page.getByRole('alert')).toContainText('118');
  await page.getByLabel(/^From /).fill('−90');
  await button(page, 'Compare').click();
  await expect(page.getByRole('tabpanel')).toContainText('The first difference is in frame 6.');
  await expect(page.getByRole('tabpanel').locator('.canopy')).toHaveCount(2);
});
