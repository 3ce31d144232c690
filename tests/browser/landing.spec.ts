import { awaken, expect, test } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const slider = (figure, name) => figure.getByRole('slider', { name, exact: true });
const reading = (figure, name) => figure.locator('dl > div', { hasText: name }).locator('dd');
const status = (figure) => figure.locator('.status');

test('the landing is paid, and the links in the prose show what they promise', async ({ page }) => {
  await page.goto('/articles/landing/');
  const approach = await awaken(page.locator('#approach'));
  await approach.getByRole('button', { name: 'stop' }).click();
  await expect(reading(approach, 'Score')).toHaveText('150');

  const stick = await awaken(page.locator('#stick'));
  await page.getByRole('link', { name: 'hold the keys for three frames' }).click();
  await expect(status(stick)).toContainText('The elevator ends at 3, and the ailerons at 0');

  const arrival = await awaken(page.locator('#arrival'));
  await page.getByRole('link', { name: 'Arrive upside down' }).click();
  await expect(slider(arrival, 'Bank')).toHaveValue('180');
  await expect(status(arrival)).toContainText('is down after');
  await slider(arrival, 'Sink').fill('220');
  await expect(status(arrival)).toHaveText('The plane is wrecked.');

  const bumps = await awaken(page.locator('#bumps'));
  await page.getByRole('link', { name: '8', exact: true }).click();
  await expect(status(bumps)).toContainText('The kick can be 0 or 8.');
});

test('the bridge pays double upside down, and its deck is solid', async ({ page }) => {
  await page.goto('/articles/landing/');
  const boxes = await awaken(page.locator('#boxes'));
  await boxes.getByLabel('Upside down').check();
  await expect(status(boxes)).toContainText('is owed 100 points');
  const plane = boxes.getByRole('button', { name: /^The plane/ });
  for (const height of [45, 54, 63, 72]) {
    await plane.press('ArrowUp');
    await expect(plane).toHaveAccessibleName(new RegExp(`${height} feet up`));
  }
  await expect(status(boxes)).toContainText('crashes');
});
