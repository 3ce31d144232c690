import { whitePixels } from './helpers/picture.ts';
import { awaken, expect, test } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function open(page, id, state = '') {
  await page.goto(`/articles/objects/${state && `#figure=${id}&${state}&v=1`}`);
  return awaken(page.locator(`#${id}`));
}

const slider = (figure, name) => figure.getByRole('slider', { name, exact: true });
const cells = (figure, name) => figure.locator('tbody tr', { hasText: name }).locator('td > span');

test('picking a line of the town marks its bytes, its points’ and its object’s', async ({ page }) => {
  const figure = await open(page, 'town-bytes');
  await figure.getByRole('combobox', { name: 'Line' }).selectOption('161');
  // Points 102 and 103, seen from 120 cells. Point 102 hangs from object 34, and 103 from point 102.
  await expect(figure.locator('mark')).toHaveText(['666778', '220C0040', '8E000840', '0400000003407D']);
});

test('a chain’s links add up to its corner', async ({ page }) => {
  const figure = await open(page, 'chain');
  await expect(cells(figure, 'point 22')).toHaveText(['25', '0', '80', '0']);
  await expect(cells(figure, 'Total')).toHaveText(['', '864', '112', '0']);
  await slider(figure, 'Corner').fill('4');
  await expect(cells(figure, 'Total')).toHaveText(['', '1472', '0', '0']);
});

test('facing north, a rotated offset is the stored one, rounded down', async ({ page }) => {
  const figure = await open(page, 'turn-once');
  await slider(figure, 'Heading').fill('0');
  await expect(cells(figure, '+ offset')).toHaveText(['191', '511', '639']);
});

test('the spire snaps to a coarser grid as it goes out, and the canopy follows', async ({ page }) => {
  const figure = await open(page, 'spire');
  const before = await whitePixels(figure.locator('.canopy'));
  const tip = figure.getByRole('button', { name: /tip of the spire/ });
  for (let press = 0; press < 5; press++) await tip.press('ArrowRight');
  await expect(figure.locator('.status')).toContainText('(3, 8, 15) × 64 = (192, 512, 960)');
  await tip.press('ArrowRight');
  await expect(figure.locator('.status')).toContainText('(2, 4, 8) × 128 = (256, 512, 1024)');
  expect(await whitePixels(figure.locator('.canopy'))).not.toBe(before);

  const [grip, drawing] = await Promise.all([
    tip.boundingBox(),
    figure.locator('.drawing').first().boundingBox(),
  ]);
  await page.mouse.move(grip.x + grip.width / 2, grip.y + grip.height / 2);
  await page.mouse.down();
  await page.mouse.move(drawing.x, drawing.y + drawing.height);
  await page.mouse.up();
  await expect(figure.locator('.status')).toContainText('(12, 0, 0) × 16 = (192, 0, 0)');
});

test('far from its anchor, only the chained church keeps its grid', async ({ page }) => {
  const figure = await open(page, 'far-anchor');
  await slider(figure, 'Anchor').fill('0');
  await expect(figure.locator('.status')).toHaveText([/ 64 feet/, / 64 feet/]);
  await slider(figure, 'Anchor').fill('7');
  await expect(figure.locator('.status')).toHaveText([/ 512 feet/, / 64 feet/]);
});

test('a group stops at the first place in range, or gives up after eight', async ({ page }) => {
  const figure = await open(page, 'places');
  await expect(figure.locator('.status')).toHaveText('At try 5, object 6 stands at place 4.');
  await open(page, 'places', 'object=6&east=250&north=250');
  await expect(figure.locator('.status')).toContainText('All 8 places are out of range');
});

test('one tree stands at each place of the avenue in turn', async ({ page }) => {
  const figure = await open(page, 'avenue');
  for (const [frame, place] of [
    [16, 0],
    [42, 1],
    [187, 7],
  ]) {
    await slider(figure, 'Frame').fill(String(frame));
    await expect(figure.locator('.status')).toHaveText(`The tree is at place ${place}, and is being drawn.`);
  }
});
