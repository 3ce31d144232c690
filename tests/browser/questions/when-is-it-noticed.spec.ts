import { awaken, expect, test, unfold } from '../helpers/test.ts';

test('6. When is a newly visible line noticed? The queue moves, and the delay is given', async ({ page }) => {
  await page.goto('/articles/lines/');
  const figure = await unfold(await awaken(page.locator('#wait')));
  const placeIn = async (list) =>
    (await figure.getByRole('list', { name: list }).getByRole('listitem').allTextContents()).indexOf('80');
  await expect(figure.locator('.status')).toContainText(
    'ready in frame 129 and noticed in frame 159: a delay of 30 frames',
  );
  await expect(figure.getByText('line 80 is missing')).toBeVisible();
  expect(await placeIn('linesToHide')).toBe(60);

  await figure.getByRole('slider', { name: 'Frame' }).press('ArrowRight');
  await expect.poll(() => placeIn('linesToHide')).toBe(57);

  await figure.getByRole('button', { name: 'noticed' }).click();
  await expect.poll(() => placeIn('linesToHide')).toBe(-1);
  expect(await placeIn('linesToShow')).toBeGreaterThan(0);
  await expect(figure.getByText('line 80 is missing')).toHaveCount(0);
});
