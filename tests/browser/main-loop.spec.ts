import { whitePixels } from './helpers/picture.ts';
import { awaken, expect, test } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function open(page, id, fields = '') {
  await page.goto(`/articles/main-loop/${fields && `#figure=${id}&${fields}&v=1`}`);
  return awaken(page.locator(`#${id}`));
}

const press = (figure, name) => figure.getByRole('button', { name, exact: true }).click();

test('question 8: in what order does the main loop run?', async ({ page }) => {
  const figure = await open(page, 'scrubber');
  const [where, line] = [figure.locator('.whereabouts'), figure.locator('.source mark')];
  for (let part = 1; part <= 15; part++) {
    await figure.getByRole('slider').fill(String(part));
    await expect(where).toContainText(`after Part ${part}:`);
  }
  await figure.getByRole('slider').fill('3');
  await expect(line).toContainText('moveBullets(game)');
  await press(figure, 'Step into');
  await expect(where).toHaveText('Frame 10, part 3, after UpdateBullets()');
  await expect(line).toContainText('updateBullets(game)');
});

test('the buttons step over, back and out, and across frames', async ({ page }) => {
  const figure = await open(page, 'scrubber', 'at=10.1.FireGuns');
  const steps = [
    ['Step into', 'aimVelocity()'],
    ['Step over', 'rotateVelocity()'],
    ['Step back', 'aimVelocity()'],
    ['Step out', 'FireGuns()'],
    ['Step out', 'UpdateFlightModel(…)'],
    ['Step out', 'Part 1: fly and fire'],
    ['Step back', 'Frame 9, after Part 15'],
    ['Step over', 'Frame 10, after Part 1:'],
    ['Step out', 'Frame 10, at its end'],
    ['Step over', 'Frame 11, at its end'],
  ];
  for (const [button, expected] of steps) {
    await press(figure, button);
    await expect(figure.locator('.whereabouts')).toContainText(expected);
  }
});

test('the picture, the lists and the points change with the scrubber', async ({ page }) => {
  const figure = await open(page, 'scrubber', 'at=9.15');
  const trail = figure.getByRole('list', { name: 'linesToShow' }).getByText('60', { exact: true });
  await expect(figure.locator('.whereabouts')).toContainText('Frame 9');
  await expect(trail).toHaveCount(0);
  await press(figure, 'Step over');
  await expect(trail).toHaveClass(/arrived/);
  await figure.locator('.point-table th[tabindex="0"]').press('End');
  await expect(figure.locator('tbody tr[data-term="point-255"]')).toBeAttached();
  await page.keyboard.press('PageUp');
  await expect(figure.locator('tbody tr[data-term="point-228"]')).toBeAttached();

  await figure.getByRole('slider').fill('12');
  const before = await whitePixels(figure);
  await page.goto('/articles/main-loop/#figure=scrubber&at=10.13.drawListedLine&v=1');
  await expect(figure.locator('.whereabouts')).toContainText('drawListedLine(0)');
  const horizon = await whitePixels(figure);
  await press(figure, 'Step out');
  await expect(figure.locator('.whereabouts')).toContainText('DrawCanopyView');
  expect(horizon.length).toBeGreaterThan(before.length);
  expect((await whitePixels(figure)).length).toBeGreaterThan(horizon.length);
});

test('it plays at the chosen grain, and the address follows', async ({ page }) => {
  const figure = await open(page, 'scrubber');
  await figure.getByText('Frames', { exact: true }).click();
  await press(figure, 'Play');
  await expect(figure.locator('.whereabouts')).not.toContainText('Frame 10,');
  await press(figure, 'Pause');
  await expect(page).toHaveURL(new RegExp(`at=${await figure.getByRole('slider').inputValue()}&`));
});

test('more passes bring the town in sooner', async ({ page }) => {
  const figure = await open(page, 'passes', 'passes=1&after=10');
  await expect(figure.locator('.figure-summary')).toContainText(/passes at 1, the shortlist holds [12] line/);
  await figure.getByRole('slider', { name: 'Passes' }).fill('10');
  await expect(figure.locator('.figure-summary')).toContainText(
    /passes at 10, the shortlist holds 3\d lines/,
  );
});

test('the radar runs when the counter is 4, mod 8, and the scores show for 36 frames', async ({ page }) => {
  const figure = await open(page, 'rota', 'frame=11');
  await expect(figure.locator('.status')).toContainText('Frame 11: fly and draw; add fuel; update the radar');
  await expect(figure.locator('[data-term="DisplayScore"] svg')).toHaveAccessibleName('36 of 110 frames');
});

test('on a phone, the list of calls takes only the room that it needs, and moves no button', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const figure = await open(page, 'scrubber', 'at=10.5');
  const heightOf = async (selector) => (await figure.locator(selector).boundingBox()).height;
  const [oneLine, whole] = [await heightOf('.call-stack ol'), await heightOf('.call-stack')];
  expect(oneLine).toBe(await heightOf('.call-stack li[aria-current]'));
  for (let depth = 0; depth < 4; depth++) await press(figure, 'Step into');
  expect(await heightOf('.call-stack ol')).toBeGreaterThan(oneLine);
  expect(await heightOf('.call-stack')).toBe(whole);
});
