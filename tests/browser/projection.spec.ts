import { whitePixels } from './helpers/picture.ts';
import { awaken, expect, test } from './helpers/test.ts';

test.beforeEach(({ page }) => page.goto('/articles/projection/'));

test('an end that passes behind the pilot comes back on the other side', async ({ page }) => {
  const figure = await awaken(page.locator('#through-the-head'));
  const status = figure.locator('.status');
  await figure.getByRole('slider').fill('512');
  await expect(status).toContainText('B is at (135, 66). The line joins them.');
  await figure.getByRole('slider').fill('-512');
  await expect(status).toContainText('The ghost of B is at (25, 126). The line leaves A');

  await figure.getByRole('button', { name: /^A, at/ }).focus();
  for (let press = 0; press < 26; press++) await page.keyboard.press('ArrowDown');
  await expect(status).toContainText('Both ends are behind');
});

test('the edges of the runway pass behind the pilot, and are drawn differently without the rule', async ({
  page,
}) => {
  const figure = await awaken(page.locator('#join-the-dots'));
  const [naive, game] = [0, 1].map((side) => figure.locator('.canopy').nth(side));
  await expect(game.locator('.highlight')).toHaveCount(2);
  expect(await whitePixels(naive)).not.toBe(await whitePixels(game));
  await figure.getByRole('slider').fill('10');
  await expect(game.locator('.highlight')).toHaveCount(0);
  expect(await whitePixels(naive)).toBe(await whitePixels(game));
});

test('dragging the box moves its corner across the screen', async ({ page }) => {
  const figure = await awaken(page.locator('#pane-of-glass'));
  await expect(figure.locator('dd')).toHaveText(['59.08', '59', '139']);
  await figure.getByRole('button', { name: /^The corner/ }).hover();
  await page.mouse.down();
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await expect(figure.locator('dd')).toHaveText(['−76.80', '−77', '3']);
});

test('doubling a distance changes only its exponent, and the nudge follows the table’s steps', async ({
  page,
}) => {
  const floating = await awaken(page.locator('#floating-point'));
  await floating.getByRole('slider').fill('3');
  await expect(floating.locator('dd')).toHaveText(['1', '128', '0.6666']);
  await floating.getByRole('slider').fill('6');
  await expect(floating.locator('dd')).toHaveText(['2', '128', '0.6666']);

  const sawtooth = await awaken(page.locator('#sawtooth'));
  const pixels = sawtooth.locator('tbody td:nth-child(2)');
  await expect(pixels).toHaveText(['74.387', '74.506', '74.297', '74.278']);
  await sawtooth.getByRole('slider').fill('4240');
  await expect(pixels).toHaveText(['74.387', '74.506', '74.506', '74.506']);
});

test('a point beside the pilot is halved between 16 feet and 15', async ({ page }) => {
  const figure = await awaken(page.locator('#leash'));
  await figure.getByRole('slider').fill('16');
  await expect(figure.locator('dd').last()).toHaveText('16000, 8000');
  await figure.getByRole('slider').fill('15');
  await expect(figure.locator('dd').last()).toHaveText('8532, 4266');
});

test('turning away from the town leaves nothing drawn, but some lines kept', async ({ page }) => {
  const figure = await awaken(page.locator('#wedge'));
  await figure.getByRole('slider').fill('-60');
  await expect(figure.locator('dd')).toHaveText(['0', /^[1-9]/, /^[1-9]/]);
});
