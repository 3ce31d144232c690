import { writeLabLink } from '../../../engine/files/link-writer.ts';
import { Indicator } from '../../../engine/game/dashboard/indicators.ts';
import { screenSvg } from '../../../engine/render/files.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { VIEWPOINTS } from '../../../engine/world/acornsville/viewpoints.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { expect, test } from '../helpers/test.ts';
import { button, downloaded, frameOf, openLab, sharedLink } from './driving.ts';

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };

test.use({ hasTouch: true, viewport: UPRIGHT });

/** The screen and every control that is out of the window, too small for a finger, or under another. */
function misfits(page) {
  return page.locator('.lab-cockpit').evaluate((cockpit) => {
    const parts = [...cockpit.querySelectorAll('.canopy, .lab-pad button, .button, .toggle, .range')].map(
      (part) => ({ name: part.textContent || part.className, box: part.getBoundingClientRect() }),
    );
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return parts.flatMap(({ name, box }) => {
      const isOut = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      const least = name.includes('canopy') ? 250 : 43.5;
      const isSmall = Math.min(box.width, box.height) < least;
      const isCovered = parts.some((other) => other.box !== box && overlap(box, other.box));
      return isOut || isSmall || isCovered ? [{ name, isOut, isSmall, isCovered }] : [];
    });
  });
}

test('the screen and the controls fit together either way up, and in full screen', async ({ page }) => {
  await openLab(page);
  for (const size of [UPRIGHT, SIDEWAYS]) {
    await page.setViewportSize(size);
    await button(page, 'Town').tap();
    await expect.poll(() => misfits(page), `${size.width} wide`).toEqual([]);
    await button(page, 'Full screen').tap();
    await expect.poll(() => page.locator('.lab-cockpit').boundingBox()).toEqual({ x: 0, y: 0, ...size });
    await expect.poll(() => misfits(page), `${size.width} wide, in full screen`).toEqual([]);
    await button(page, 'Leave full screen').tap();
    await page.waitForFunction(() => !document.fullscreenElement);
  }
});

test('the whole pad is in sight on arrival, on a phone on its side and in a short window', async ({
  page,
}) => {
  for (const size of [SIDEWAYS, { width: 1366, height: 650 }]) {
    await page.goto('about:blank');
    await page.setViewportSize(size);
    // Not openLab, which scrolls.
    await page.goto('/lab/');
    for (const part of await page.locator('.lab-screen, .lab-pad button').all())
      await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test('the warning that a flight is not kept is in sight with the pad, either way up and in full screen', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await openLab(page);
  await button(page, 'Fly').tap();
  await expect(page.getByRole('alert')).toContainText('not kept');
  const warning = page.locator('.lab-advice').getByText('Not kept');
  await expect.poll(() => misfits(page)).toEqual([]);
  await expect(warning).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(SIDEWAYS);
  await button(page, 'Town').tap();
  await expect.poll(() => misfits(page)).toEqual([]);
  await expect(warning).toBeInViewport({ ratio: 1 });
  await button(page, 'Full screen').tap();
  await expect(warning).toBeInViewport({ ratio: 1 });
});

test('a start’s advice gives way to its reward, and a crash rewinds no further than the start', async ({
  page,
}) => {
  const advice = page.locator('.lab-advice');
  await openLab(page);
  await page.getByLabel('Pace').selectOption({ label: '4× pace' });
  await button(page, 'Alien').tap();
  await page.keyboard.press('Space');
  await expect(advice).toContainText('You have 30 points.');
  await button(page, 'Bridge').tap();
  const started = await frameOf(page);
  await page.keyboard.down('ArrowUp');
  await expect(advice).toContainText('You crashed.');
  await page.keyboard.up('ArrowUp');
  await button(page, 'Rewind').tap();
  expect(await frameOf(page)).toBe(started);
  await page.getByRole('slider', { name: 'Rewind to' }).press('End');
  await button(page, 'Fly on').tap();
  await expect(advice).toContainText('Escape pauses.');
});

test('a link shows the picture, and a picked dial is cued, says how old it is, and goes in the link', async ({
  page,
}) => {
  const flight = { seed: 1, steps: [{ frames: 20, set: midAir(VIEWPOINTS.bridge) }] };
  const flown = new Timeline(ACORNSVILLE, flight);
  const frame = 17;
  const age = [0, 1, 2, 3, 4, 5, 6].find(
    (ago) => flown.stateAt(frame - ago).indicator0To6 === Indicator.airspeed,
  );
  const place = { position: { frame }, selection: { kind: 'line', id: 17 } };
  await openLab(page, `/lab/${writeLabLink({ flight, world: worldChecksum(ACORNSVILLE), ...place })}`);
  const screen = page.locator('.lab-cockpit .canopy');
  await expect(button(page, 'See Lines')).toBeInViewport({ ratio: 1 });
  await expect(screen).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('slider', { name: 'Rewind to' })).toBeInViewport({ ratio: 1 });

  const { width, height } = await screen.boundingBox();
  await screen.tap({ position: { x: (22 / 160) * width, y: (182 / 256) * height } });
  await expect(page.locator('.lab-advice')).toContainText('Picked: Airspeed indicator.');
  await button(page, 'See Variables').tap();
  await expect(page.getByRole('tabpanel')).toContainText('zVelocityP');
  await expect(page.getByText(`${age} frames old`)).toBeInViewport();

  const link = await sharedLink(page);
  expect(String(await downloaded(page, 'SVG'))).toBe(screenSvg(flown.stateAt(frame)));
  await page.goto('about:blank');
  await openLab(page, link);
  await expect(page.getByRole('combobox', { name: 'Instrument' })).toHaveValue('airspeed');
});
