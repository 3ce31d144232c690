// What every figure gets from the kit, tried on the home page and the bullets article.

import { awaken, expect, test } from './helpers/test.ts';

const ARTICLE = '/articles/bullets/';

for (const fragment of [
  '#figure=spawn&step=9&pit',
  '#figure=spawn&step=99&v=1',
  '#figure=spawn&pick=%3Cb%3E&v=1',
]) {
  test(`${fragment} gives the default and a notice`, async ({ page }) => {
    await page.goto(ARTICLE + fragment);
    const figure = page.locator('#spawn');
    await expect(figure.getByText('cut short or garbled')).toBeInViewport();
    await expect(figure.getByRole('slider', { name: 'Step' })).toHaveValue('1');
    await figure.getByRole('button', { name: 'Next step' }).click();
    await expect(figure.getByText('cut short or garbled')).toHaveCount(0);
    await expect(page).toHaveURL(/#figure=spawn&step=2&.*&v=1$/);
  });
}

test('a link cut short within the figure’s name gets a notice too', async ({ page }) => {
  await page.goto(`${ARTICLE}#figure=spa`);
  await expect(page.getByText('names no figure on this page')).toBeInViewport();
});

test('a link made in another world says so', async ({ page }) => {
  await page.goto(`${ARTICLE}#figure=roll-away&frame=9&world=0badf00d&v=1`);
  await expect(page.locator('#roll-away').getByText('made in another world')).toBeVisible();
  await expect(page.locator('#roll-away').getByRole('slider')).toHaveValue('9');
});

test('a scene turns by mouse and by keyboard', async ({ page }) => {
  await page.goto(ARTICLE);
  const figure = await awaken(page.locator('#four-objects'));
  const turntable = figure.getByRole('slider', { name: 'Rotate the view' });
  await turntable.press('ArrowRight');
  await expect(turntable).toHaveAttribute('aria-valuenow', '-23');
  const { x, y } = await turntable.boundingBox();
  await page.mouse.move(x + 50, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 150, y + 50);
  await page.mouse.up();
  await expect(turntable).toHaveAttribute('aria-valuenow', '22');
});

test('a noun lights its shape, and a row lights its end', async ({ page }) => {
  await page.goto(ARTICLE);
  const figure = await awaken(page.locator('#four-objects'));
  const line = figure.locator('.path[data-term~="line-61"]');
  await expect(line).toHaveCSS('--lit', '');
  await page.locator('.term[data-term="line-61"]').first().focus();
  await expect(line).toHaveCSS('--lit', '1');
  await figure.getByRole('row', { name: /right tail/ }).hover();
  await expect(figure.locator('.dot[data-term~="object-14"]')).toHaveCSS('--lit', '1');
  await expect(line).toHaveCSS('--lit', '');
});

test('the home page’s flight runs unasked, and rests while it is out of view', async ({ page }) => {
  await page.clock.install();
  await page.setViewportSize({ width: 390, height: 500 });
  await page.goto('/');
  const frame = page.locator('#flight').getByRole('slider');
  const first = await frame.inputValue();
  await expect(frame).not.toHaveValue(first);
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await expect(async () => {
    const resting = await frame.inputValue();
    await page.clock.runFor(2000);
    expect(await frame.inputValue()).toBe(resting);
  }).toPass({ timeout: 10_000 });
  expect(new URL(page.url()).hash).toBe('');
});

test('nothing plays unasked for a reader who prefers reduced motion', async ({ page }) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  const figure = await awaken(page.locator('#flight'));
  await page.clock.runFor(2000);
  await expect(figure.getByRole('slider')).toHaveValue('30');
  await figure.getByRole('button', { name: 'Play' }).click();
  await expect(figure.getByRole('slider')).not.toHaveValue('30');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the figures are there, with their numbers and their source', async ({ page }) => {
    await page.goto(ARTICLE);
    await expect(page.locator('figure:has(svg):has(figcaption)')).toHaveCount(9);
    await expect(page.locator('#spawn').getByText('(0, 0, 219)', { exact: true })).toBeVisible();
    await expect(page.locator('#spawn mark').first()).toContainText('writePoint');
  });
});
