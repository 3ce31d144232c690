import { awaken, expect, test } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('each figure of the dashboard shows what the text says of it', async ({ page }) => {
  await page.goto('/articles/dashboard/');
  const open = (id) => awaken(page.locator(`#${id}`));

  const cockpit = await open('cockpit');
  const screen = cockpit.locator('.picker');
  const { width, height } = await screen.boundingBox();
  await screen.click({ position: { x: (54 / 160) * width, y: (231 / 256) * height } });
  const picked = cockpit.locator('tr:has([aria-pressed="true"])');
  await expect(picked).toContainText(/Compass.*6 frames ago/);
  await cockpit.getByRole('slider').press('ArrowRight');
  await expect(picked).toContainText('just now');

  const diamond = await open('diamond');
  await page.getByRole('link', { name: 'Head due east' }).click();
  await expect(diamond.locator('.status')).toContainText('18 across + 0 up = 18');

  const chain = await open('chain');
  await chain.getByRole('slider').press('End');
  await chain.getByText('Height', { exact: true }).click();
  await expect(chain.locator('.status')).toHaveText('The chain gives 105, and 53 × 255 ÷ 128 is 105.59.');

  const rota = await open('rota');
  await rota.locator('.dot .reach').first().dispatchEvent('click');
  await expect(rota.locator('.status')).toContainText('Redrawn: airspeed, rudder, stick.');

  const bite = await open('bite');
  await expect(bite.locator('[data-term="bitten"].mark')).toHaveCount(4);
  await bite.getByRole('button', { name: 'Next step' }).click();
  await expect(bite.locator('[data-term="bitten"].mark')).toHaveCount(0);

  const bar = await open('upside-down');
  await expect(bar.locator('dd')).toHaveText(['1 1 1 0', 'black', '1 1 1 0', 'white']);
  await bar.getByRole('slider').press('Home');
  await expect(bar.locator('dd')).toHaveText(['0 0 0 0', 'black', '0 0 0 0', 'white']);
});
