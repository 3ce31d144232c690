// A reader at any browser, who finds things by their role and name.

import { expect } from '@playwright/test';
import type { Driver } from './drivers.ts';

/** Runs in the page. The middle of the first such element, once it is awake and nothing covers it. */
function placeOf(role: string, name: string, within: string) {
  const selector = `${within} :is([role=${role}]${{ button: ', button', link: ', a' }[role] ?? ''})`;
  const element = [...document.querySelectorAll(selector)].find(
    (each) =>
      each.getClientRects().length > 0 &&
      new RegExp(name).test((each.getAttribute('aria-label') ?? each.textContent).trim()),
  );
  if (!element) return null;
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const isReady = document.readyState === 'complete' && !element.closest('astro-island[ssr]');
  return isReady && element.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}

export function readerAt(driver: Driver) {
  const run = (script, ...args) => driver.evaluate(`(${script})(...${JSON.stringify(args)})`);

  /** Waits until a script in the page gives something. It may throw meanwhile, as one page gives way to the next. */
  async function until(what: string, script, ...args) {
    let result: unknown;
    await expect(async () => {
      result = await run(script, ...args);
      expect(result, what).toBeTruthy();
    }).toPass({ timeout: 120_000, intervals: [200] });
    return result;
  }
  const see = (role: string, name: RegExp, within = 'body') =>
    until(`the ${role} ${name}`, placeOf, role, name.source, within);

  return {
    run,
    until,
    see,
    async press(role: string, name: RegExp, within?: string) {
      const [x, y] = await see(role, name, within);
      await driver.click(x, y);
    },
    async type(text: string) {
      for (const character of text) {
        await driver.keyDown(character);
        await driver.keyUp(character);
      }
    },
  };
}
