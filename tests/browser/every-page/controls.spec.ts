import { ARTICLES, CONTROLS, wakeEveryIsland } from '../helpers/pages.ts';
import { expect, test } from '../helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const bodyOf = (figure) => figure.locator('.figure-body').innerHTML();

/** Tries a figure's controls in turn, until one changes what it shows. */
async function answersTo(figure, operate) {
  const before = await bodyOf(figure);
  for (const control of await figure.locator(CONTROLS).filter({ visible: true }).all()) {
    for (const action of await operate(control)) {
      await action();
      await figure.evaluate(() => new Promise(requestAnimationFrame));
      if ((await bodyOf(figure)) !== before) return true;
    }
  }
  return false;
}

/** Puts a finger down part of the way along a control, and perhaps drags it sideways by some pixels. */
async function touch(session, control, along, drag = 0) {
  await control.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  const box = await control.boundingBox();
  const [x, y] = [box.x + along * box.width, box.y + box.height / 2];
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  for (let moved = 10; moved <= drag; moved += 10) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x + moved, y }] });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

for (const path of ARTICLES) {
  test(`every figure of ${path} answers to the keyboard, and shows where the focus is`, async ({ page }) => {
    test.slow();
    await page.goto(path);
    await wakeEveryIsland(page);
    for (const figure of await page.locator('figure.figure').all()) {
      const id = await figure.getAttribute('id');
      const control = figure.locator(CONTROLS).filter({ visible: true }).first();
      if ((await control.count()) === 0) continue;

      await page.keyboard.press('Shift');
      await control.focus();
      const focused = await figure.screenshot();
      await control.blur();
      expect
        .soft(focused.equals(await figure.screenshot()), `${id} looks the same with and without focus`)
        .toBe(false);

      const keys = (control) => ['ArrowRight', 'ArrowLeft', 'Space'].map((key) => () => control.press(key));
      expect.soft(await answersTo(figure, keys), `${id} answers to a key`).toBe(true);
    }
  });

  test.describe(() => {
    test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

    test(`every figure of ${path} answers to a touch`, async ({ page }) => {
      test.slow();
      await page.goto(path);
      await wakeEveryIsland(page);
      const session = await page.context().newCDPSession(page);
      for (const figure of await page.locator('figure.figure').all()) {
        if ((await figure.locator(CONTROLS).count()) === 0) continue;
        const taps = (control) =>
          [[0.2], [0.8], [0.5, 30]].map((how) => () => touch(session, control, ...how));
        expect
          .soft(
            await answersTo(figure, taps),
            `${await figure.getAttribute('id')} answers to a tap or a drag`,
          )
          .toBe(true);
      }
    });
  });
}
