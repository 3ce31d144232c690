import { expect, test } from '../helpers/test.ts';
import {
  button,
  flyAndFire,
  frameOf,
  lastFrameOf,
  letFramesPass,
  openLab,
  picture,
  savedFlight,
  timeline,
} from './driving.ts';

const keysIn = ({ steps }) => new Set(steps.flatMap(({ keys = [] }) => keys));

test('one click and one key fly and fire, and it is all recorded', async ({ page }) => {
  await openLab(page);
  await flyAndFire(page);
  await expect(page.getByRole('button', { name: /^Shot in frame/ })).toBeVisible();
  expect(keysIn(await savedFlight(page))).toEqual(new Set(['rollRight', 'fire']));
});

test('the pad’s keys take the controls, and Space fires after a start is chosen', async ({ page }) => {
  await openLab(page);
  // Opening it scrolls to the middle of the lab, which a reader's arrival does not.
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: /^Shot in frame/ })).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, 'Alien').click();
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: /^Hit in frame/ })).toBeVisible();
});

test('keys that are typed into a control stay there, and Tab is left alone', async ({ page }) => {
  await openLab(page);
  await timeline(page).press('d');
  await button(page, 'Fly').click();
  await letFramesPass(page, 2);
  await page.keyboard.press('Tab');
  await expect(button(page, 'Pause')).toBeFocused();
  await page.keyboard.press('Escape');
  expect(keysIn(await savedFlight(page))).toEqual(new Set());
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('two fingers roll and fire at once, with the canopy in sight', async ({ page }) => {
    await openLab(page);
    const touchPoints = [];
    for (const name of [/^Roll left/, /^Fire/]) {
      await expect(page.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
      const { x, y, width, height } = await page.getByRole('button', { name }).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      touchPoints.push({ x: x + width / 2, y: y + height / 2 });
    }
    await expect(page.locator('.lab-cockpit .canopy')).toBeInViewport({ ratio: 1 });
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await letFramesPass(page, 3);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await button(page, 'Pause').tap();
    expect((await savedFlight(page)).steps.map(({ keys }) => keys)).toContainEqual(['rollLeft', 'fire']);
  });
});

test('flying on from an earlier frame can be undone', async ({ page }) => {
  await openLab(page);
  await flyAndFire(page);
  const first = await savedFlight(page);
  await timeline(page).fill('5');
  await button(page, 'Fly from here').click();
  await letFramesPass(page, 2);
  await page.keyboard.press('Escape');
  expect(keysIn(await savedFlight(page)).has('fire')).toBe(false);
  await button(page, 'Undo').click();
  expect(await savedFlight(page)).toEqual({ ...first, at: '5' });
});

test('a reload loses nothing, even in the middle of a flight', async ({ page }) => {
  await openLab(page);
  await flyAndFire(page);
  const [frame, before] = [await frameOf(page), await picture(page)];
  await button(page, 'Fly').click();
  await letFramesPass(page, 3);
  await page.reload();
  await expect.poll(() => lastFrameOf(page)).toBeGreaterThanOrEqual(frame + 3);
  await timeline(page).fill(String(frame));
  expect(await picture(page)).toBe(before);
});
