import { awaken, expect, test } from './helpers/test.ts';

const heading = (page) => page.locator('.atlas-card h2');
const map = (page) => page.getByRole('application');
/** The scale bar's words, which say how far the map is zoomed. */
const scale = (page) => map(page).locator('.quiet text').textContent();
const scrolled = (page) => page.evaluate(() => scrollY);
const bridgeLabel = (page) => map(page).getByText('Bridge', { exact: true });

async function open(page, fragment = '') {
  await page.goto(`/atlas/${fragment}`);
  await awaken(map(page));
  if (fragment) await expect(heading(page)).not.toHaveText('Three kinds of thing');
}

test('entries lead to one another, and Back retraces the way', async ({ page }) => {
  await open(page, '#line=17');
  await page
    .locator('.atlas-chain')
    .getByRole('link', { name: /point\s26/ })
    .click();
  await expect(heading(page)).toHaveText('Point 26 Bridge');
  await page.getByRole('link', { name: 'Next point' }).click();
  await expect(heading(page)).toHaveText('Point 27 Bridge');
  await page.goBack();
  await page.goBack();
  await expect(heading(page)).toHaveText('Line 17 Bridge');
  await expect(page.getByRole('row', { name: /maxLineDistance/ })).toContainText('appears within 20,480 ft');
});

test('a click on the map picks a line without moving the map', async ({ page }) => {
  await open(page);
  const [before, label] = [await scale(page), await map(page).getByText('Runway').boundingBox()];
  await page.mouse.click(label.x + label.width + 8, label.y + label.height / 2 + 12);
  await expect(heading(page)).toContainText('Runway');
  expect(await scale(page)).toBe(before);
  await page.goBack();
  await expect(heading(page)).toHaveText('Three kinds of thing');
});

test('the finder and the index reach anything', async ({ page }) => {
  await open(page);
  const finder = page.getByRole('searchbox', { name: /Find a line/ });
  await finder.fill('flying');
  await finder.press('Enter');
  await expect(heading(page)).toHaveText('Object 33 Flying alien');
  await expect(page.locator('.gazetteer a')).toHaveCount(193 + 256 + 40);
  await page.locator('.gazetteer').getByRole('link', { name: 'point 228' }).click();
  await expect(heading(page)).toHaveText('Point 228 Left trail’s tail: velocity');
  await expect(heading(page)).toBeInViewport();
  await expect(heading(page)).toBeFocused();
});

test('a link to nothing gets a notice, and the whole map', async ({ page }) => {
  await page.goto('/atlas/#line=193');
  await expect(page.locator('.atlas-notice')).toHaveText(
    'There is no such line: they are numbered from 0 to 192.',
  );
  await expect(map(page).getByText('Town')).toBeVisible();
});

test('the wheel scrolls the page unless Ctrl is held', async ({ page }) => {
  await open(page);
  const whole = await scale(page);
  await map(page).hover();
  const top = await scrolled(page);
  await page.mouse.wheel(0, 60);
  await expect.poll(() => scrolled(page)).toBe(top + 60);
  expect(await scale(page)).toBe(whole);
  await page.keyboard.down('Control');
  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -100);
  await expect.poll(() => scale(page)).not.toBe(whole);
  expect(await scrolled(page)).toBe(top + 60);
});

test('keys, buttons and the mouse move the map', async ({ page }) => {
  await open(page, '#line=17');
  const left = async () => Math.round((await bridgeLabel(page).boundingBox()).x);
  await expect.poll(() => scale(page)).toBe('200 ft');
  const start = await left();
  await map(page).press('ArrowRight');
  await expect.poll(left).toBe(start - 60);
  await map(page).dragTo(map(page), {
    sourcePosition: { x: 200, y: 100 },
    targetPosition: { x: 300, y: 100 },
  });
  await expect.poll(left).toBe(start + 40);
  await expect(heading(page)).toHaveText('Line 17 Bridge');
  await map(page).press('+');
  await expect.poll(() => scale(page)).toBe('100 ft');
  await page.getByRole('button', { name: 'Whole map' }).click();
  await expect(map(page).getByText('Town')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  /** Moves each finger from one place on the map to another. */
  async function swipe(page, ...fingers) {
    const session = await page.context().newCDPSession(page);
    const box = await map(page).boundingBox();
    for (let step = 0; step <= 10; step++) {
      const touchPoints = fingers.map(([x, y, dx, dy], id) => ({
        id,
        x: box.x + x + (dx * step) / 10,
        y: box.y + y + (dy * step) / 10,
      }));
      await session.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('a cold link lands with its target in view', async ({ page }) => {
    await page.goto('/atlas/#line=137');
    await expect(heading(page)).toHaveText('Line 137 Dormant alien');
    await expect(heading(page)).toBeInViewport({ ratio: 1 });
    await expect(map(page).getByText('line 137')).toBeInViewport();
  });

  test('a pinch zooms, a sideways swipe pans, and an upward swipe scrolls the page', async ({ page }) => {
    await open(page, '#line=17');
    await expect.poll(() => scale(page)).toBe('200 ft');
    const top = await scrolled(page);
    await swipe(page, [179, 90, 0, 70], [179, 270, 0, -70]);
    await expect.poll(() => scale(page)).toBe('2,000 ft');
    const { x } = await bridgeLabel(page).boundingBox();
    await swipe(page, [100, 250, 100, 0]);
    await expect.poll(async () => (await bridgeLabel(page).boundingBox()).x).toBeGreaterThan(x + 60);
    expect(await scrolled(page)).toBe(top);
    await swipe(page, [100, 250, 0, -120]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(top + 60);
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a link lands on its entry’s bytes', async ({ page }) => {
    await page.goto('/atlas/#line=137');
    await expect(page.locator(':target')).toHaveText(/Line 137 Dormant alien\s+· 180\s+· 178\s+· 25/);
    await expect(page.locator(':target')).toBeInViewport();
  });
});
