import { writeLabLink } from '../../../engine/files/link-writer.ts';
import { Indicator } from '../../../engine/game/dashboard/indicators.ts';
import { screenSvg } from '../../../engine/render/files.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { VIEWPOINTS } from '../../../engine/world/acornsville/viewpoints.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { expect, test } from '../helpers/test.ts';
import { button, downloaded, openLab, sharedLink } from './driving.ts';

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
