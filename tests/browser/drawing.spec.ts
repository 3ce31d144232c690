import { pictureOf, whitePixels } from './helpers/picture.ts';
import { awaken, expect, test } from './helpers/test.ts';

test('with two planes the picture changes only at the swap, and with one it changes all the time', async ({
  page,
}) => {
  await page.goto('/articles/drawing/');
  const figure = await awaken(page.locator('#slow-motion'));
  await expect(figure.getByRole('button', { name: 'Play' })).toBeVisible();
  const seen = { plain: new Set(), aviator: new Set() };
  for (const moment of [0, 8, 16, 17, 25, 33]) {
    await figure.getByRole('slider').fill(String(moment));
    await expect(figure.locator('.palette dd')).toHaveText([
      'black',
      moment < 17 ? 'white' : 'black',
      moment < 17 ? 'black' : 'white',
      'white',
    ]);
    seen.plain.add(await whitePixels(figure.locator('.canopy').nth(0)));
    seen.aviator.add(await whitePixels(figure.locator('.canopy').nth(1)));
  }
  expect([seen.plain.size, seen.aviator.size]).toEqual([5, 2]);
  expect([...seen.plain].at(-1)).toBe([...seen.aviator].at(-1));
});

test('a line with both ends outside starts on the diagonal', async ({ page }) => {
  await page.goto('/articles/drawing/#figure=diagonal&ax=-20&ay=20&bx=180&by=120&v=1');
  const figure = await awaken(page.locator('#diagonal'));
  await expect(figure.locator('.status')).toContainText('meets the diagonal at (84, 71)');
  await figure.getByRole('button', { name: /^The start/ }).focus();
  for (let press = 0; press < 8; press++) await page.keyboard.press('ArrowRight');
  await expect(figure.locator('.status')).toContainText('One end is inside');
});

test('the tally makes the stairs, and the two halves of a line share one', async ({ page }) => {
  await page.goto('/articles/drawing/#figure=staircase&dx=4&dy=1&backwards=false&v=1');
  const staircase = await awaken(page.locator('#staircase'));
  await expect(staircase.locator('.lit text')).toHaveText(['0', '2', '4', '1', '3']);
  await expect(staircase.locator('.hollow')).toHaveCount(1);

  const join = await awaken(page.locator('#hidden-join'));
  await join.getByRole('slider').fill('6');
  await expect(join.locator('.panel-title')).toHaveText([/of 11 pixels/, /of 6 pixels/]);
});

test('palettes, erasing and the buffer all work on the same picture of the town', async ({ page }) => {
  await page.goto('/articles/drawing/');
  const pictures = await awaken(page.locator('#two-pictures'));
  expect(Object.keys(await pictureOf(pictures))).toHaveLength(3);
  await pictures.getByRole('radiogroup').getByText('Plane 2').click();
  await expect(pictures.locator('.palette dd')).toHaveText(['black', 'black', 'white', 'white']);
  expect(Object.keys(await pictureOf(pictures))).toEqual(['#ffffff']);

  await expect(page.locator('#broad-eraser dd')).toHaveText(['1,126', '3,036', '23,104']);

  const buffer = await awaken(page.locator('#full-buffer'));
  await buffer.getByRole('slider').fill('30');
  await expect(buffer.locator('.status')).toHaveText('The picture needs 31 strokes, and loses 1.');
});
