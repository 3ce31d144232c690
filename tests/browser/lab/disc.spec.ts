import { zipSync } from 'fflate';
import { writeLabLink } from '../../../engine/files/link-writer.ts';
import { STORAGE } from '../../released/pins.ts';
import { anotherGamesDisc, aviatorDisc, PROVING_GROUND_CHECKSUM } from '../../unit/files/discs.ts';
import { ARTICLES, wakeEveryIsland } from '../helpers/pages.ts';
import { whitePixels } from '../helpers/picture.ts';
import { awaken, expect, test } from '../helpers/test.ts';
import { button, drop, flyAndFire, openLab, picture, savedFlight, sharedLink } from './driving.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const dialog = (page) => page.getByRole('dialog', { name: 'The world on show' });

async function insertDisc(page) {
  await drop(page, 'Aviator.SSD', aviatorDisc());
  await expect(dialog(page)).toContainText(PROVING_GROUND_CHECKSUM);
  await button(page, 'Close').click();
}

test('a zipped disc changes the figures and the atlas, and is kept until it is removed', async ({ page }) => {
  await page.goto('/articles/points/');
  const figure = await awaken(page.locator('#inspector'));
  const scenery = () => whitePixels(figure);
  const ours = await scenery();

  await page.locator('#world-button').click();
  const buffer = Buffer.from(
    zipSync({ 'readme.txt': new Uint8Array(9), 'games/AVIATOR.ssd': aviatorDisc() }),
  );
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name: 'games.zip', mimeType: 'application/zip', buffer });
  await expect(dialog(page)).toContainText('AVIATOR.ssd');
  await expect(dialog(page)).toContainText('not the known release');
  await button(page, 'Close').click();
  await button(figure, 'Show yours').click();
  await expect(figure).toContainText('Scenery: the world from your file');
  const theirs = await scenery();
  expect(theirs).not.toBe(ours);

  await page.goto('/atlas/#line=12');
  await expect(page.getByRole('region', { name: 'The entry' })).toContainText('point 153');
  await page.goto('/articles/points/');
  await button(await awaken(figure), 'Show yours').click();
  await expect.poll(scenery).toBe(theirs);

  await page.locator('#world-button').click();
  await button(page, 'Remove').click();
  await expect.poll(scenery).toBe(ours);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('every figure of every article survives another world', async ({ page }) => {
  test.slow();
  await page.goto('/about/');
  await insertDisc(page);
  for (const path of ['/', ...ARTICLES]) {
    await page.goto(path);
    await expect(page.locator('#world-button')).toHaveText('Your world');
    await wakeEveryIsland(page);
    for (const offer of await button(page, 'Show yours').elementHandles()) await offer.click();
    await expect(page.locator('figure[aria-busy]')).toHaveCount(0);
    await expect(page.getByText('Scenery: our Acornsville'), path).toHaveCount(0);
    // Printed source may use these words rightly.
    await page.locator('pre').evaluateAll((listings) => listings.map((listing) => listing.remove()));
    expect(
      (await page.locator('main').textContent()).match(/.{0,40}(NaN|undefined|Infinity)/g),
      path,
    ).toBeNull();
  }
});

test('a link made on a disc holds only its checksum, and waits for the disc', async ({ page, browser }) => {
  await openLab(page);
  await insertDisc(page);
  await flyAndFire(page);
  const link = await sharedLink(page);
  expect(link).toContain(`world=${PROVING_GROUND_CHECKSUM}`);

  const other = await browser.newPage();
  await openLab(other, link);
  await expect(other.locator('.lab-notice.problem')).toContainText(PROVING_GROUND_CHECKSUM);
  await insertDisc(other);
  await expect.poll(() => picture(other)).toBe(await picture(page));
  await other.close();
});

test('a world that the first release kept has our panel, and its disc brings the other', async ({ page }) => {
  await page.goto('/about/');
  await page.evaluate(
    (text) => localStorage.setItem('inside-aviator:world', text),
    STORAGE['inside-aviator:world'],
  );
  await openLab(page);
  await expect(page.locator('.lab-desk')).toContainText('loading the disc again adds it');
  // How many pixels are white in the screen's lowest rows.
  const dashboard = async () => (await picture(page)).match(/,2\d\d /g)?.length;
  const ours = await dashboard();
  await insertDisc(page);
  await expect(page.locator('.lab-desk')).not.toContainText('loading the disc again');
  await expect.poll(dashboard).not.toBe(ours);
});

test('a link that was dismissed stays shut when its disc comes', async ({ page }) => {
  const flight = { seed: 1, steps: [{ frames: 77 }] };
  await openLab(page, `/lab/${writeLabLink({ flight, world: PROVING_GROUND_CHECKSUM })}`);
  await button(page, 'Dismiss').click();
  await insertDisc(page);
  expect(await savedFlight(page)).toMatchObject({ world: PROVING_GROUND_CHECKSUM, at: '4' });
});

test('a flight that is dropped on another page is opened in the lab', async ({ page }) => {
  await page.goto('/about/');
  await drop(page, 'mine.json', '{"seed":1,"steps":[{"frames":30}]}');
  await dialog(page)
    .getByText(/^Open .*lab/)
    .click();
  await expect(page.locator('.lab-notices')).toContainText('Opened mine.json');
});

test('another game’s disc and an empty file are named, and change nothing', async ({ page }) => {
  await openLab(page);
  await insertDisc(page);
  const flight = await savedFlight(page);
  await drop(page, 'other.ssd', anotherGamesDisc());
  await expect(dialog(page).getByRole('alert')).toContainText('<b>HI');
  await drop(page, 'nothing.ssd', new Uint8Array());
  await expect(dialog(page).getByRole('alert')).toContainText('empty');
  await button(page, 'Close').click();
  expect(await savedFlight(page)).toEqual(flight);
  expect(flight.world).toBe(PROVING_GROUND_CHECKSUM);
});

test('blocked storage costs only the keeping', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await openLab(page);
  await drop(page, 'Aviator.SSD', aviatorDisc());
  await expect(dialog(page)).toContainText('will not store it');
  await button(page, 'Close').click();
  await flyAndFire(page);
  expect((await savedFlight(page)).world).toBe(PROVING_GROUND_CHECKSUM);
});

test('a disc that could not be read at first is retried, and reaches the other tabs', async ({
  page,
  context,
}) => {
  await page.goto('/about/');
  const other = await context.newPage();
  await other.goto('/about/');
  await other.route(/dialog[^/]*\.(js|tsx)/, (route) => route.abort());
  await drop(other, 'Aviator.SSD', aviatorDisc());
  await expect(other.getByRole('dialog')).toContainText('could not be fetched');
  await other.unrouteAll();
  await button(other, 'Try again').click();
  await expect(dialog(other)).toContainText(PROVING_GROUND_CHECKSUM);
  await expect(page.locator('#world-button')).toHaveText('Your world');
  await button(other, 'Remove').click();
  await expect(page.locator('#world-button')).toHaveText('Our world');

  await drop(page, 'flight.json', Buffer.from('{"seed":1,"steps":[{"frames":1}]}'));
  await button(page, 'Open it in the lab').click();
  await expect(page.getByText('Opened flight.json')).toBeVisible();
});
