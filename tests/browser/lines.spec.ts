import { awaken, expect, test, unfold } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function open(page, id) {
  await page.goto('/articles/lines/');
  return unfold(await awaken(page.locator(`#${id}`)));
}

const chipsOf = (figure, list) => figure.getByRole('list', { name: list }).getByRole('listitem');

async function middleOf(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2] as const;
}

test('a click on a line in the canopy names it', async ({ page }) => {
  const figure = await open(page, 'pick');
  const tower = await middleOf(figure.locator('.highlight'));
  await figure.getByRole('button', { name: 'Next line' }).click();
  await expect(figure.locator('.line-name')).toContainText('Line 18 · Bridge');
  await page.mouse.click(tower[0] - 2, tower[1] - 24);
  await expect(figure.locator('.line-name')).toContainText('Line 17 · Bridge');
});

test('the grid has every line, and the map has the tree in eight places', async ({ page }) => {
  const figure = await open(page, 'all-lines');
  await expect(figure.locator('.line-grid li')).toHaveCount(193);
  await expect(figure.locator('.untouchable .ring')).toHaveCount(8);
  await page.mouse.click(...(await middleOf(figure.locator('svg [data-term="line-110"]'))));
  await expect(figure.locator('.line-name')).toContainText('Field 29');
  await expect(figure.locator('.line-grid .related')).toHaveText(['107', '108', '109', '110']);
});

test('a point’s column and row follow from where it is', async ({ page }) => {
  const figure = await open(page, 'two-ends');
  await figure.getByRole('button', { name: 'line 58' }).click();
  const cells = await figure
    .getByRole('row', { name: /point 81/ })
    .getByRole('cell')
    .allTextContents();
  const [right, up, ahead, column, row] = cells.map((text) => Number(text.replace('−', '-')));
  expect(Math.abs(80 + (256 * right) / ahead - column)).toBeLessThan(1.5);
  expect(Math.abs(96 + (512 * up) / ahead - row)).toBeLessThan(1.5);
});

test('lines move from the front of the queue to the list as the plane turns', async ({ page }) => {
  const figure = await open(page, 'lists');
  await expect(figure.locator('.linesToShow .arrived')).toHaveText(['51', '52', '53']);
  await expect(figure.locator('.status')).toHaveText('Checked now: middle river (3 of 3 passed).');
  await figure.getByRole('slider').press('ArrowLeft');
  await expect(chipsOf(figure, 'linesToHide').first()).toHaveText('51');
  await expect(figure.locator('.line-lists li')).toHaveCount(191);
});

test('the cable lingers on the way out, and is late on the way back', async ({ page }) => {
  const figure = await open(page, 'cube');
  const journey = [
    [31500, 'lingering'],
    [32500, 'culled'],
    [10600, 'culled'],
    [10000, 'in range'],
    [10600, 'lingering'],
  ];
  for (const [feet, standing] of journey) {
    await figure.getByRole('slider', { name: 'Distance' }).fill(String(feet));
    await expect(figure.locator('.figure-body')).toContainText(feet.toLocaleString('en-GB'));
    await expect(figure.locator('.status')).toContainText(`Line 21 is ${standing}.`);
  }
});

test('one drag of the plane can lose the cable, and bring it back without it', async ({ page }) => {
  const figure = await open(page, 'cube');
  const [x, y] = await middleOf(figure.getByRole('button', { name: /The plane/ }));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 200);
  await expect(figure.locator('.status')).toContainText('The whole bridge is out of range');
  await page.mouse.move(x, y);
  await expect(figure.locator('.status')).toContainText('An end is outside its cube');
});

test('any cell of the strip opens its frame and reason, by pointer or by key', async ({ page }) => {
  const figure = await open(page, 'verdicts');
  const strip = figure.locator('.strip-all');
  const { width, height } = await strip.boundingBox();
  await strip.click({ position: { x: ((136.5 - 10) / 230) * width, y: (47.5 / 193) * height } });
  await expect(figure.locator('.why-panel')).toContainText(/Line 47 · Tall tree.*Frame 136: off to the side/);
  await strip.press('ArrowRight');
  await expect(figure.locator('.why-panel')).toContainText('Frame 137: waiting in the queue');
  await strip.press('ArrowDown');
  await expect(figure.locator('.why-panel')).toContainText('Line 48');
});

test('the explanation is fetched when it is asked for, and again if that fails', async ({ page }) => {
  const figure = await open(page, 'verdicts');
  await expect(figure.locator('.why-panel')).toContainText('Frame 204: outside the frustum.');
  await page.route(/WhyPanel/, (route) => route.abort());
  await figure.getByRole('button', { name: 'Why?' }).click();
  await expect(figure.locator('.why-panel')).toContainText('could not be fetched');
  await page.unroute(/WhyPanel/);
  await figure.getByRole('button', { name: 'Try again' }).click();
  await expect(figure.locator('.comparison')).toHaveCount(2);
});

test('the trails can be in either list, both or neither', async ({ page }) => {
  const figure = await open(page, 'trails');
  for (const [mark, counts] of Object.entries({
    shortlist: [1, 0],
    both: [1, 1],
    queue: [0, 1],
    neither: [0, 0],
  })) {
    await figure.getByRole('button', { name: mark }).click();
    await expect(figure.locator('svg .linesToShow .label')).toHaveCount(counts[0]);
    await expect(figure.locator('svg .linesToHide .label')).toHaveCount(counts[1]);
    await expect(chipsOf(figure, 'linesToShow').getByText(/^60$/)).toHaveCount(counts[0]);
    await expect(chipsOf(figure, 'linesToHide').getByText(/^60$/)).toHaveCount(counts[1]);
  }
});

test('a mention of a line previews it, and leads to the atlas', async ({ page }) => {
  await page.goto('/articles/lines/');
  const mention = page.locator('a.mention[href$="#line=21"]');
  await mention.focus();
  await expect(page.getByRole('tooltip')).toContainText('Line 21 · Bridge');
  await expect(page.getByRole('tooltip').locator('svg')).toBeVisible();
  await mention.press('Enter');
  await expect(page.getByRole('heading', { name: 'Line 21 Bridge' })).toBeInViewport();
});
