import { SHOT_FLIGHT } from '../../components/scenarios/points-shot.ts';
import { awaken, expect, test } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function open(page, id, fields = '') {
  await page.goto(`/articles/points/${fields && `#figure=${id}&${fields}&v=1`}`);
  return awaken(page.locator(`#${id}`));
}

const rowOf = (figure, point) => figure.locator(`tbody tr[data-term="point-${point}"]`);
const scrollToRow = (figure, point) =>
  figure
    .locator('.point-table')
    .evaluate((table, share) => table.scrollTo(0, share * table.scrollHeight), point / 257);

test('a coordinate splits into two bytes, in two’s complement', async ({ page }) => {
  const figure = await open(page, 'two-bytes');
  await figure.getByRole('slider').fill('-236');
  await expect(figure).toContainText('Hi = &FF');
  await expect(figure).toContainText('Lo = &14');
  await expect(figure.locator('.status')).toHaveText('−236 = −1 × 256 + 20');
});

test('a point’s six bytes are at the original’s addresses', async ({ page }) => {
  const figure = await open(page, 'six-tables', 'point=96');
  await expect(figure.getByRole('row', { name: /xPointHi/ })).toContainText('&4A60');
  await expect(figure.getByRole('row', { name: /zPointLo/ })).toContainText('&0760');
});

test('the radar’s blip changes sides when the plane is inverted', async ({ page }) => {
  const figure = await open(page, 'radar', 'roll=0');
  await expect(figure).toContainText('7 right');
  await figure.getByRole('slider').fill('180');
  await expect(figure).toContainText('7 left');
});

test('question 2: what is in point 96 after firing in a bank?', async ({ page }) => {
  const figure = await open(page, 'life-of-bullet');
  await expect(figure.locator('tbody th button').filter({ hasText: /^\d/ })).toHaveText([
    '1. world space',
    '2. world axes',
    '3. world axes',
    '4. camera space',
    '5. screen space',
  ]);
  await figure.getByRole('button', { name: '1. world space' }).click();
  // The plane starts at this height, and has hardly moved up or down by the time that it fires.
  const start = SHOT_FLIGHT.steps[0].set.yPlane / 256;
  const height = Number(await rowOf(figure, 96).locator('td > span').nth(1).innerText());
  expect(Math.abs(height - start)).toBeLessThan(3);
  await expect(figure.getByRole('group', { name: 'The point on the map' })).toBeVisible();
});

test('question 4: who changed z of point 228?', async ({ page }) => {
  const figure = await open(page, 'inspector', 'at=59');
  await scrollToRow(figure, 228);
  await rowOf(figure, 228).locator('td').nth(2).click();
  await expect(figure.locator('.history p')).toHaveText(
    'zPoint[228] was last written in frame 10, 49 frames ago, by SetPointCoords, in step rotateVelocity of FireGuns',
  );
  await figure.locator('.history p button').click();
  await expect(figure.locator('.whereabouts')).toHaveText(
    'Frame 10, part 1, after SetPointCoords(228, matrix2)',
  );
  await expect(rowOf(figure, 228).locator('.written')).toHaveCount(3);
});

test('the inspector filters its rows, and prints them three ways', async ({ page }) => {
  const figure = await open(page, 'inspector', 'at=10.1.aimLeftTail');
  // The table holds only the rows near those in sight, so scroll through it.
  const points = await figure.locator('.point-table').evaluate(async (table) => {
    const seen = new Set();
    for (let top = 0; top < table.scrollHeight; top += table.clientHeight) {
      table.scrollTop = top;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      for (const row of table.querySelectorAll('tbody th')) seen.add(Number.parseInt(row.textContent, 10));
    }
    return [...seen].sort((a, b) => a - b);
  });
  expect(points).toEqual([...Array(256).keys()]);
  await figure.getByRole('combobox').selectOption('bullets');
  await expect(figure.locator('tbody tr')).toHaveCount(8);
  await figure.getByRole('combobox').selectOption('object-12');
  await expect(figure.locator('tbody th')).toHaveText([/^95/, /^228/]);
  await figure.getByRole('combobox').selectOption('changed');
  await expect(figure.locator('tbody td')).toHaveText([
    '−10 was 0',
    '−4 was 0',
    '−236 was 0',
    'camera space',
  ]);
  await figure.getByText('Hex', { exact: true }).click();
  await expect(figure.locator('tbody td').nth(2)).toHaveText('&FF14 was &0000');
  await figure.getByText('Hi Lo', { exact: true }).click();
  await expect(figure.locator('tbody td').nth(2)).toHaveText('FF 14 was 00 00');
});

test('the table works by keyboard, and keeps the picked row in view', async ({ page }) => {
  const figure = await open(page, 'inspector');
  await figure.locator('.point-table').scrollIntoViewIfNeeded();
  await expect(rowOf(figure, 96)).toBeInViewport();
  await rowOf(figure, 96).locator('th').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(rowOf(figure, 97).locator('td').nth(1)).toBeFocused();
  await expect(figure.locator('.history strong')).toHaveText('yPoint[97]');
  await page.keyboard.press('End');
  await expect(rowOf(figure, 255)).toBeInViewport();
});

test('a row, the canopy and the map all pick the same point', async ({ page }) => {
  const figure = await open(page, 'inspector');
  const [canopy, map] = [figure.locator('.canopy'), figure.getByRole('group', { name: /^The map/ })];
  await scrollToRow(figure, 26);
  await rowOf(figure, 26).locator('th').click();
  for (const picture of [canopy, map]) await expect(picture).toContainText('point 26');

  await canopy.scrollIntoViewIfNeeded();
  const ring = await canopy.locator('[data-term~="point-26"]:not(text)').first().boundingBox();
  await rowOf(figure, 27).locator('th').dispatchEvent('click');
  await expect(rowOf(figure, 26)).not.toHaveAttribute('aria-selected');
  await page.mouse.click(ring.x + ring.width / 2, ring.y + ring.height / 2);
  await expect(rowOf(figure, 26)).toHaveAttribute('aria-selected', 'true');

  await map.locator('[data-term~="point-27"]').last().dispatchEvent('click');
  await expect(rowOf(figure, 27)).toHaveAttribute('aria-selected', 'true');
});
