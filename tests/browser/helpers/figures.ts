// Working any figure's controls, knowing nothing of the figure.

import type { CDPSession, Locator, Page } from '@playwright/test';
import { CONTROLS } from './pages.ts';

type Action = () => Promise<unknown>;

/** The page's figures, or those named in FIGURES, such as "spawn,fire". */
export async function figuresOn(page: Page) {
  const ids = await page.locator('figure.figure').evaluateAll((figures) => figures.map(({ id }) => id));
  return ids
    .filter((id) => process.env.FIGURES?.split(',').includes(id) ?? true)
    .map((id) => ({ id, figure: page.locator(`figure#${id}`) }));
}

export const controlsOf = (figure: Locator) => figure.locator(CONTROLS).filter({ visible: true });

/** Waits until a figure has drawn, run its effects, and had any answer that it awaits from the worker. */
export function settle(figure: Locator) {
  return figure.evaluate(async (element) => {
    for (let calm = 0; calm < 2; ) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      calm = element.matches('[aria-busy=true], :has([aria-busy=true])') ? 0 : calm + 1;
    }
  });
}

export function pauseAll(within: Locator) {
  return within
    .locator('button[aria-label=Pause]')
    .evaluateAll((buttons) => buttons.map((button) => button.click()));
}

/**
 * A figure's drawings and canvases or, if it has none, the rest of it. Controls are left out, as are the words that
 * only restate them, since these change even when the picture is frozen.
 */
export function shownBy(figure: Locator) {
  return figure.locator('.figure-body').evaluate((body) => {
    const copy = body.cloneNode(true) as HTMLElement;
    const canvases = body.querySelectorAll('canvas');
    copy.querySelectorAll('canvas').forEach((canvas, index) => {
      canvas.textContent = canvases[index].toDataURL();
    });
    const controls = '.control, .stepper, .status, input, select, button svg, foreignObject:has(button)';
    for (const control of copy.querySelectorAll(controls)) control.remove();
    const pictures = [...copy.querySelectorAll('svg, canvas')];
    // A cursor may be placed over a drawing by a style on what holds it.
    const styles = [...copy.querySelectorAll('[style]:has(svg)')].map((each) => each.getAttribute('style'));
    const parts = (pictures.length > 0 ? pictures : [copy]).map((part) => part.outerHTML);
    return [...parts, ...styles].join().replace(/ aria-(label|valuetext|busy)="[^"]*"/g, '');
  });
}

/** Tries a figure's controls in turn, until one changes what it shows. */
async function answersTo(figure: Locator, actionsOn: (control: Locator) => Action[]) {
  await figure.scrollIntoViewIfNeeded();
  await settle(figure);
  const before = await shownBy(figure);
  for (const control of await controlsOf(figure).all()) {
    for (const action of actionsOn(control)) {
      await action();
      await settle(figure);
      await pauseAll(figure);
      if ((await shownBy(figure)) !== before) return true;
    }
  }
  return false;
}

export function answersToKeys(figure: Locator) {
  // One step of a fine slider may not move a pixel, and so its ends are tried too.
  const keys = ['ArrowRight', 'ArrowLeft', 'Space', 'End', 'Home'];
  return answersTo(figure, (control) => keys.map((key) => () => control.press(key)));
}

/** Puts a finger down part of the way along a control, and perhaps drags it sideways by some pixels. */
async function touch(session: CDPSession, control: Locator, along: number, drag = 0) {
  await control.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  const box = await control.boundingBox();
  const [x, y] = [box.x + along * box.width, box.y + box.height / 2];
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  for (let moved = 10; moved <= drag; moved += 10) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x + moved, y }] });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export function answersToTouch(figure: Locator, session: CDPSession) {
  return answersTo(figure, (control) => [
    () => touch(session, control, 0.2),
    () => touch(session, control, 0.8),
    () => touch(session, control, 0.5, 30),
  ]);
}

/** Whether the figure's first control looks different with the keyboard's focus. */
export async function showsFocus(figure: Locator) {
  const [page, control] = [figure.page(), controlsOf(figure).first()];
  const clip = await control.evaluate((element) => {
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { x, y, width, height } = (element.closest('label') ?? element).getBoundingClientRect();
    return { x: x - 8, y: y - 8, width: width + 16, height: height + 16 };
  });
  await settle(figure);
  const without = await page.screenshot({ clip });
  await page.keyboard.press('Shift');
  await control.focus();
  return !without.equals(await page.screenshot({ clip }));
}
