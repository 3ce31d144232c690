import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { writeLabLink } from '../../../engine/files/link-writer.ts';
import { screenSvg } from '../../../engine/render/files.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { expect, test } from '../helpers/test.ts';
import {
  downloaded,
  drop,
  flyAndFire,
  frameOf,
  lastFrameOf,
  openLab,
  picture,
  savedFlight,
  sharedLink,
  tab,
  timeline,
} from './driving.ts';

test('a link restores the flight, the moment and the selection in another browser', async ({
  page,
  browser,
}) => {
  await openLab(page);
  await flyAndFire(page);
  await timeline(page).fill('9');
  await tab(page, 'Lines');
  await page.getByRole('combobox', { name: 'Line' }).selectOption('17');
  const link = await sharedLink(page);

  const other = await browser.newPage();
  await openLab(other, link);
  await expect(other.getByRole('combobox', { name: 'Line' })).toHaveValue('17');
  expect(await frameOf(other)).toBe(9);
  expect(await picture(other)).toBe(await picture(page));
  expect(await savedFlight(other)).toEqual(await savedFlight(page));
  await other.close();
});

test('the command line replays a saved flight to the picture on show', async ({ page }, testInfo) => {
  await openLab(page);
  await flyAndFire(page);
  const file = testInfo.outputPath('flight.json');
  const flight = await savedFlight(page);
  writeFileSync(file, JSON.stringify(flight));
  const frame = String(await frameOf(page));
  const { canopy, palette } = JSON.parse(
    execFileSync(process.execPath, ['lib/cli.js', 'replay', file, '--states', '--frame', frame], {
      encoding: 'utf8',
    }),
  );
  const { dashboard } = new Timeline(ACORNSVILLE, flight).stateAt(Number(frame));
  expect(String(await downloaded(page, 'SVG'))).toBe(
    screenSvg({ dashboard, canopy: Buffer.from(canopy, 'base64'), palette }),
  );
  expect(String((await downloaded(page, 'PNG')).subarray(1, 4))).toBe('PNG');
  expect(String(await downloaded(page, 'CSV'))).toMatch(/^frame,height_ft,speed_mph,events\r?\n0,40,/);
});

test('an exported picture has the scores that are on show, and in mid-frame both planes', async ({
  page,
}) => {
  const flight = { seed: 1, steps: [{ frames: 5 }, { frames: 2, keys: ['score'] }] };
  const game = new Timeline(ACORNSVILLE, flight).stateAt(6);
  await openLab(page, `/lab/${writeLabLink({ flight, world: worldChecksum(ACORNSVILLE) })}`);
  await tab(page, 'Share');
  const svg = String(await downloaded(page, 'SVG'));
  expect(svg).toBe(screenSvg(game));
  expect(svg).not.toBe(screenSvg({ ...game, scoreDisplayTimer: 0 }));

  await drop(page, 'within.json', JSON.stringify({ ...flight, at: '4.2' }));
  await expect(page.locator('.whereabouts')).toContainText('Frame 4, after Part 2');
  await tab(page, 'Share');
  expect(String(await downloaded(page, 'SVG'))).toContain('stroke="#00f"');
});

test('a file opens, its words stay text, and one too long for a link is kept all the same', async ({
  page,
}) => {
  await openLab(page);
  await drop(
    page,
    '<i>long.json',
    JSON.stringify({ summary: '<img src=x>', seed: 1, steps: [{ frames: 100_001 }] }),
  );
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.locator('.lab-notices')).toContainText('Opened <i>long.json. <img src=x>', {
    timeout: 45_000,
  });
  await tab(page, 'Share');
  await expect(page.getByRole('tabpanel')).toContainText('too long for a link');
  await page.reload();
  await expect.poll(() => lastFrameOf(page), { timeout: 45_000 }).toBe(100_000);
});

test('a bad file or a link cut short names its fault, and leaves the flight as it was', async ({ page }) => {
  await openLab(page);
  await flyAndFire(page);
  const [flight, link] = [await savedFlight(page), await sharedLink(page)];
  await drop(page, 'bad.json', JSON.stringify({ seed: 1, steps: [{ frames: 1, keys: ['<b>jump'] }] }));
  await expect(page.locator('.lab-notice.problem')).toContainText('<b>jump');
  await page.goto(link.slice(0, -30));
  await expect(page.locator('.lab-notice.problem')).toContainText('cut short');
  expect(await savedFlight(page)).toEqual(flight);
});
