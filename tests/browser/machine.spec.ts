// The reader's own copy of the game, played by a program of ours that passes for it.

import { discImage } from '../unit/files/discs.ts';
import { puppetFile, TWO_FRAMES } from '../unit/machine/stand-ins.ts';
import { awaken, expect, test } from './helpers/test.ts';

const file = (name, bytes) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
const discOf = (gameFile) => file('Aviator.ssd', discImage({ 'AVIA?': gameFile }));

async function insert(page, disc, verdict = 'Its program can be run') {
  const dialog = page.getByRole('dialog');
  await dialog.locator('input[type=file]').setInputFiles(disc);
  await expect(dialog).toContainText('AVIA?');
  await expect(dialog).toContainText(verdict);
  await page.keyboard.press('Escape');
}

test('with a disc, the original is listed, found by address, stepped and compared', async ({ page }) => {
  test.slow();
  await page.goto('/routines/fireguns/');
  await expect(page.getByText('to see the original’s 6502 instructions')).toBeVisible();
  await expect(page.locator('astro-island[ssr]:has(.machine-note)')).toHaveCount(0);
  await page.getByRole('button', { name: 'Load your own disc' }).click();
  await insert(page, discOf(puppetFile(TWO_FRAMES)));
  const listing = page.getByRole('list', { name: 'The 6502 instructions of FireGuns' });
  await expect(listing.getByRole('link', { name: 'firingStatus' })).toHaveAttribute(
    'href',
    /variables\/firingstatus\/$/,
  );
  await expect(listing.getByRole('link', { name: 'W', exact: true })).toHaveAttribute(
    'href',
    'https://aviator.bbcelite.com/source/main/workspace/zero_page.html#w',
  );
  await expect(listing.getByRole('link', { name: 'FireGuns+7' })).toHaveAttribute('href', '#at-2486');

  await page.locator('#live-call').scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: 'Step the original' }).click();
  await expect(page.getByText('this call takes 47 cycles for 14 instructions')).toBeVisible();
  await page.getByRole('button', { name: 'Next instruction' }).click();
  await expect(page.locator('.stepping tr.changed')).toHaveText(/^X&02/);
  await expect(page.locator('.stepping [aria-current]')).toContainText('LDA firingStatus');

  await page.goto('/about/#proof');
  await page.getByRole('button', { name: 'Run both' }).click();
  await expect(page.getByText(/^Frame 0 differs in \w+/)).toBeVisible();
  await expect(page.getByText(/^0 of \d+ frames match/)).toBeVisible();

  await page.getByRole('button', { name: 'Search' }).click();
  await page.keyboard.type('&2486');
  await page.getByRole('dialog').getByText('FireGuns', { exact: true }).click();
  await expect(listing.locator('[aria-current]')).toContainText('&2486');
  await expect(listing.locator('[aria-current]')).toBeInViewport();

  await page.goto('/lab/');
  await awaken(page.locator('.lab'));
  await page.getByRole('tab', { name: 'Flights' }).click();
  await page
    .locator('.lab input[type=file]')
    .first()
    .setInputFiles(file('two.json', JSON.stringify(TWO_FRAMES)));
  await expect(page.getByText('Opened two.json')).toBeVisible();
  await page.getByRole('tab', { name: 'Flights' }).click();
  await page.getByText('Check this flight against the original').click();
  await expect(page.getByText('2 frames to compare')).toBeVisible();
  await page.getByRole('button', { name: 'Run both' }).click();
  await expect(page.getByText('2 frames match in all 90 fields.')).toBeVisible();

  await page.locator('#world-button').click();
  await insert(page, discOf(puppetFile(TWO_FRAMES).fill(0xea, 0x4000, 0x4010)), 'it cannot be run');
  await expect(page.locator('.lab').getByText('gives its world, but it cannot be run').first()).toBeVisible();
});

test('a routine that our code does in one line leads to how the machine does it', async ({ page }) => {
  await page.goto('/routines/multiply8x8/');
  await expect(page.getByRole('link', { name: 'how this looks on the machine' })).toHaveAttribute(
    'href',
    /\/articles\/6502\/#nibbles$/,
  );
});
