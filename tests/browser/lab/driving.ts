import { readFileSync } from 'node:fs';
import { whitePixels } from '../helpers/picture.ts';
import { awaken, expect } from '../helpers/test.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name }).click();
export const timeline = (page) => page.locator('.lab-transport').getByRole('slider');
export const frameOf = async (page) => Number(await timeline(page).inputValue());
export const lastFrameOf = async (page) => Number(await timeline(page).getAttribute('max'));
export const picture = (page) => whitePixels(page.locator('.lab-cockpit'));

export async function openLab(page, address = '/lab/') {
  await page.goto(address);
  await awaken(page.locator('.lab'));
  // The lab reads the address just after it comes alive.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

export async function letFramesPass(page, count) {
  const from = await frameOf(page);
  await expect.poll(() => frameOf(page), { intervals: [50] }).toBeGreaterThanOrEqual(from + count);
}

/** Takes the controls, rolls a little, fires, and pauses. */
export async function flyAndFire(page) {
  await page.getByRole('button', { name: /^Fly/ }).click();
  await page.keyboard.down('ArrowRight');
  await letFramesPass(page, 5);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('Space');
  await letFramesPass(page, 4);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Fly')).toBeVisible();
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

export async function savedFlight(page) {
  await tab(page, 'Share');
  return JSON.parse(String(await downloaded(page, 'Save the flight')));
}

export async function sharedLink(page) {
  await tab(page, 'Share');
  return page.getByLabel('A link to this flight').inputValue();
}

export async function drop(page, name, bytes) {
  await page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, Buffer.from(bytes).toString('base64')],
  );
}
