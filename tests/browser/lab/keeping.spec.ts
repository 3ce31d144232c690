import { readFileSync } from 'node:fs';
import { expect, test } from '../helpers/test.ts';
import {
  button,
  downloaded,
  drop,
  flyAndFire,
  frameOf,
  lastFrameOf,
  letFramesPass,
  openLab,
  tab,
  timeline,
} from './driving.ts';

const rows = (page) => page.locator('.kept-row');

test('two tabs and a retry lose nothing, and a flight is opened, saved and deleted from the list', async ({
  page,
  context,
}) => {
  test.slow();
  await openLab(page);
  await flyAndFire(page);
  const short = await lastFrameOf(page);
  await expect(page).toHaveURL(new RegExp(`at=${short}&`));

  const other = await context.newPage();
  await openLab(other);
  await expect.poll(() => lastFrameOf(other)).toBe(short);
  await flyAndFire(other);
  const long = await lastFrameOf(other);
  await expect(other).toHaveURL(new RegExp(`at=${long}&`));
  await button(page, 'Previous frame').click();
  await expect(page).toHaveURL(new RegExp(`at=${short - 1}&`));
  await other.reload();
  await expect.poll(() => lastFrameOf(other)).toBe(long);
  await other.close();

  await button(page, 'Fly from here').click();
  await letFramesPass(page, 2);
  await page.keyboard.press('Escape');
  await tab(page, 'Flights');
  await expect(page.locator('.kept details').getByLabel('Name')).toHaveValue(`Retry from frame ${short - 1}`);
  await expect(rows(page).first()).toContainText(`${long + 1} frames`);
  await button(rows(page).first(), 'Open').click();
  expect(await lastFrameOf(page)).toBe(long);

  await timeline(page).fill('9');
  await tab(page, 'Lines');
  await page.getByRole('combobox', { name: 'Line' }).selectOption('17');
  await tab(page, 'Share');
  const file = await downloaded(page, 'Save the flight');
  await button(page, 'Runway').click();
  await tab(page, 'Flights');
  await button(rows(page).first(), 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(rows(page)).toHaveCount(1);

  await drop(page, 'mine.json', file);
  await expect(page.getByRole('combobox', { name: 'Line' })).toHaveValue('17');
  expect([await frameOf(page), await lastFrameOf(page)]).toEqual([9, long]);
});

test('a flight that cannot be kept is said to be so, whatever is opened next, and leaving asks first', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await openLab(page);
  await drop(page, 'long.json', JSON.stringify({ seed: 1, steps: [{ frames: 900 }] }));
  await expect.poll(() => lastFrameOf(page), { timeout: 45_000 }).toBe(899);
  await button(page, 'Runway').click();
  await expect(page.getByRole('alert')).toContainText('not kept');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await button(page, 'Show your flights').click();
  expect(JSON.parse(String(await downloaded(page, 'Save'))).steps).toEqual([{ frames: 900 }]);
});

test('flying on in another world is a retry of the flight that was open', async ({ page }) => {
  await openLab(page);
  await flyAndFire(page);
  await drop(page, 'world.json', readFileSync('tests/recordings/proving-ground.json'));
  await button(page, 'Close').click();
  await flyAndFire(page);
  await tab(page, 'Flights');
  await expect(rows(page).first().getByLabel('Name')).toHaveValue('Bridge flight');
  await expect(page.locator('.kept details').getByLabel('Name')).toHaveValue('Retry');
});

test('of flights that are dropped together, those that are not opened are named', async ({ page }) => {
  await openLab(page);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (const name of ['a.json', 'b.json'])
      dataTransfer.items.add(new File(['{"seed":1,"steps":[{"frames":7}]}'], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(page.locator('.lab-notice')).toContainText(
    'Opened a.json. Flights open one at a time, so not b.json.',
  );
});

test('the manual’s link opens though its # was encoded', async ({ page }) => {
  const [link] = /^\/lab\/#.*/m.exec(readFileSync('docs/formats.md', 'utf8'));
  await page.goto(link.replace('#', '%23'));
  await expect(page.getByRole('tabpanel')).toContainText('wrote over the change', { timeout: 45_000 });
  expect(await frameOf(page)).toBe(40);
  await expect(page.locator('.lab-notice')).toHaveCount(0);
});
