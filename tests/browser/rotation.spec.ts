import { awaken, expect, test } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ page }) => page.goto('/articles/rotation/'));

test('level and facing north, the matrix holds what the original does', async ({ page }) => {
  const figure = await awaken(page.locator('#turn-the-plane'));
  for (const name of ['Pitch', 'Heading', 'Roll']) await figure.getByRole('slider', { name }).fill('0');
  await figure.getByText('All four matrices as stored').click();
  const entries = figure.getByRole('table', { name: 'Matrix 1' }).locator('tbody td');
  await expect(entries).toHaveText(
    [65530, 1, 1, 1, 65530, 3, 0, 0, 65530].map((entry) => new RegExp(`^${entry}[−+]?\\d\\.\\d$`)),
  );
  await expect(entries.first().locator('small')).toHaveText('−6.0');
  await expect(figure.locator('.status')).toContainText('into (999, 999, 999)');
});

test('facing east puts the church to the left and ahead', async ({ page }) => {
  const figure = await awaken(page.locator('#two-shadows'));
  await figure.getByRole('slider').fill('90');
  await expect(figure.locator('tbody td:last-child')).toHaveText(['−499', '600']);
});

test('the last step turns rows into columns', async ({ page }) => {
  const figure = await awaken(page.locator('#four-matrices'));
  await figure.getByRole('slider', { name: 'Step' }).fill('3');
  await expect(figure.locator('caption')).toHaveText('Matrix 1');
  const entries = await figure.locator('tbody td').allTextContents();
  await figure.getByRole('button', { name: 'Next step' }).click();
  await expect(figure.locator('tbody td')).toHaveText([0, 3, 6, 1, 4, 7, 2, 5, 8].map((i) => entries[i]));
});

test('the sine of 45 degrees is an entry of the table', async ({ page }) => {
  const figure = await awaken(page.locator('#sine-table'));
  await figure.getByRole('slider').fill('8192');
  await expect(figure.locator('dd')).toHaveText(['46,341.0', '46,340', '46,340']);
});

test('four looks at the times table add up to the product', async ({ page }) => {
  const figure = await awaken(page.locator('#times-table'));
  await figure.getByRole('slider', { name: 'Rows' }).fill('255');
  await figure.getByRole('slider', { name: 'Columns' }).fill('18');
  await expect(figure.locator('.cell-table td:last-child')).toHaveText([
    '3,840',
    '480',
    '240',
    '30',
    '4,590',
  ]);
});

test('the missing quarter costs a foot only when the low byte is large', async ({ page }) => {
  const figure = await awaken(page.locator('#missing-quarter'));
  await expect(figure.locator('dd').last()).toHaveText('967');
  await figure.getByRole('slider', { name: 'Distance' }).fill('512');
  await expect(figure.locator('dd').last()).toHaveText('512');
});

test('only the plane that is rotated again and again melts', async ({ page }) => {
  const figure = await awaken(page.locator('#melting-spitfire'));
  await expect(figure.locator('dd')).toHaveText(['1.0 inches', '66.0 inches']);
  await figure.getByRole('button', { name: 'start' }).click();
  await expect(figure.locator('dd')).toHaveText(['1.0 inches', '0.0 inches']);
});
