import { awaken, expect, test, unfold } from '../helpers/test.ts';

test('5. What is line 137? Its feature, points, object and picture, all linked', async ({ page }) => {
  await page.goto('/articles/lines/');
  const figure = await unfold(await awaken(page.locator('#all-lines')));

  await figure.locator('.line-grid').getByText('137').click();
  await expect(figure.locator('.line-name')).toHaveText(
    'Line 137 · Dormant alien joins point 180 to point 178 of object 30',
  );

  await figure.getByRole('link', { name: 'Line 137' }).click();
  const card = page.getByRole('region', { name: 'The entry' });
  await expect(card.getByRole('heading', { level: 2 })).toHaveText('Line 137 Dormant alien');
  await expect(
    card.getByRole('group', { name: 'Line 137, Dormant alien, in three dimensions' }),
  ).toBeInViewport();
  await expect(card.locator('.atlas-chain').first().getByRole('link')).toHaveText([
    'point 180',
    'point 181',
    'object 30',
  ]);

  await card
    .getByRole('link', { name: /object\s30/ })
    .first()
    .click();
  await expect(card.getByRole('heading', { level: 2 })).toHaveText('Object 30 Dormant alien');
  await expect(card.getByRole('link', { name: 'line 137' })).toBeVisible();
});
