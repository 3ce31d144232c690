import { awaken, expect, test } from './helpers/test.ts';

test('the opening cockpit answers a click, and can be flown where it is', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  const figure = await awaken(page.locator('#flight'));
  const answer = figure.locator('.opening-answer');
  const press = (name) => figure.getByRole('button', { name }).click();
  async function clickAt(column, row) {
    const screen = figure.locator('.picker');
    const { width, height } = await screen.boundingBox();
    await screen.click({ position: { x: (column * width) / 160, y: (row * height) / 256 } });
  }

  await clickAt(12, 106);
  await expect(answer).toContainText('Line 0 · Horizon');
  await expect(page).toHaveURL(/figure=flight&frame=30&pick=0&/);
  await press('Pick another');
  await expect(answer).toContainText('Town');
  await clickAt(54, 232);
  await expect(answer).toContainText('Compass');
  await expect(answer.getByRole('link', { name: 'yRotation' })).toBeVisible();

  await press('Take the controls');
  await expect(figure.getByRole('application')).toBeFocused();
  await page.keyboard.press('u');
  await expect(figure.getByRole('button', { name: 'Wheels' })).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await press('Fly on');
  await expect(figure.getByRole('application')).toBeFocused();
  await page.keyboard.down('ArrowUp');
  await expect(answer).toContainText('That flight is over', { timeout: 30_000 });
  await page.keyboard.up('ArrowUp');
  await expect(figure.getByRole('link', { name: 'Open in the lab' })).toHaveAttribute('href', /inputs=/);
  await press('Hand back');
  await expect(figure.getByRole('slider')).not.toHaveValue('30');
});

test('an article opens with its contents folded, and a term previews its entry in the glossary', async ({
  page,
}) => {
  await page.goto('/articles/lines/');
  const contents = page.getByRole('navigation', { name: 'Contents' });
  await expect(contents).toBeHidden();
  await page.locator('summary', { hasText: 'Contents' }).click();
  await expect(contents).toBeVisible();

  const term = page.locator('main a[href*="/glossary/#"]').first();
  await term.focus();
  await expect(page.locator('#preview')).toContainText('glossary');
  const idea = await page.locator('#preview p').first().textContent();
  await term.click();
  await expect(page.locator('section:has(h2:target)')).toContainText(idea);
});

for (const [width, height] of [
  [1280, 800],
  [390, 844],
]) {
  test(`what an opening sentence asks for is on the first screen, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [slug, wanted] of Object.entries({
      lines: page.locator('#pick .line-name'),
      bullets: page.getByRole('button', { name: 'Fire', exact: true }),
      sound: page.getByRole('button', { name: 'Listen' }),
    })) {
      await page.goto(`/articles/${slug}/`);
      await expect(wanted.first(), slug).toBeInViewport({ ratio: 1 });
    }
  });
}
