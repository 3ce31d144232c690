import { awaken, expect, test } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function open(page, id) {
  await page.goto('/articles/visibility/');
  return awaken(page.locator(`#${id}`));
}

const slider = (figure, name) => figure.getByRole('slider', { name, exact: true });
const reading = (figure, name) => figure.locator('dl > div', { hasText: name }).locator('dd');
const numberIn = (text) => Number(text.replaceAll(',', '').match(/\d+/)[0]);
const valueIn = async (figure, name) => numberIn(await reading(figure, name).textContent());

test('the sieve accounts for all 193 lines, wherever the plane is', async ({ page }) => {
  const figure = await open(page, 'sieve');
  await expect(figure.locator('.threads path')).toHaveCount(193);
  for (const step of [0, 262, 400]) {
    await slider(figure, 'Step').fill(String(step));
    const counts = (await figure.locator('.gate text:not(.question)').allTextContents()).map(numberIn);
    expect(counts.reduce((sum, count) => sum + count)).toBe(193);
  }
  // At the town, the bridge's object is just in range, but its tower is not.
  await expect(figure.locator('.status')).toContainText('not yet near enough');
  await figure.getByRole('combobox', { name: 'Line' }).selectOption('177');
  await expect(figure.locator('.status')).toContainText('passed every test');
});

test('anchors in the cube’s corners overflow only when the plane faces a corner', async ({ page }) => {
  const figure = await open(page, 'two-cubes');
  expect(await valueIn(figure, 'Overflowed')).toBeGreaterThan(1);
  const tooFar = await valueIn(figure, 'Too far');
  await slider(figure, 'Heading').fill('0');
  await expect(reading(figure, 'Overflowed')).toHaveText('0');
  expect(await valueIn(figure, 'Too far')).toBe(tooFar);
});

test('raising the nose leaves lines listed after they have left the window', async ({ page }) => {
  const figure = await open(page, 'wedge');
  expect(await valueIn(figure, 'Drawn')).toBeGreaterThan(10);
  await slider(figure, 'Pitch').fill('10');
  await expect(reading(figure, 'Drawn')).toHaveText('0');
  expect(await valueIn(figure, 'Kept, but unseen')).toBeGreaterThan(10);
});

test('with flags, the town costs one anchor and each of its 31 corners once', async ({ page }) => {
  const figure = await open(page, 'flags');
  await slider(figure, 'Step').fill('29');
  expect(await valueIn(figure, /^With flags/)).toBe(5550 + 31 * 1679);
  await slider(figure, 'Step').fill('18');
  await expect(figure.locator('.stepper')).toContainText('so it is free');
});

test('trying every line would cost more than a frame, and the two lists cost less', async ({ page }) => {
  const figure = await open(page, 'bill');
  const frame = await valueIn(figure, 'whole frame');
  expect(await valueIn(figure, 'Every line, with flags')).toBeGreaterThan(frame);
  expect(await valueIn(figure, 'What the game does')).toBeLessThan(frame);
});

test('the town waits in the queue after a spin, and more checks bring it sooner', async ({ page }) => {
  const figure = await open(page, 'wheel');
  await slider(figure, 'Frame').fill('10');
  await expect(figure.locator('.label', { hasText: 'overdue' })).toHaveText('29 overdue');
  await figure.getByRole('radio', { name: '30' }).check();
  await expect(figure.locator('.label', { hasText: 'overdue' })).toHaveText('0 overdue');
});

test('the search stops when relatedPoints reaches 35, with time still to spare', async ({ page }) => {
  const figure = await open(page, 'related-points');
  expect(await figure.locator('.slots li:not(:empty)').count()).toBeGreaterThanOrEqual(35);
  expect(await valueIn(figure, 'Checks made')).toBeLessThan(120);
  await slider(figure, 'Time for').fill('2');
  await expect(reading(figure, 'Checks made')).toHaveText('6');
});
