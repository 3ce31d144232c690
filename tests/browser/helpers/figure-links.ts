import type { Page } from '@playwright/test';
import { settle } from './figures.ts';
import { awaken, expect } from './test.ts';

const valuesIn = (link: string) => Object.fromEntries(new URLSearchParams(link.split('#')[1]));

/** The figure that a link has led to shows no notice, and its own "Copy link" gives back every value. */
export async function expectLinkHeld(page: Page, link: string) {
  const values = valuesIn(link);
  const figure = await awaken(page.locator(`figure#${values.figure}`));
  await settle(figure);
  const { notice, copied } = await figure.evaluate(async (element) => {
    const notice = element.querySelector('.figure-notice')?.textContent;
    // Otherwise a figure that only echoed the address would pass.
    history.replaceState(history.state, '', location.pathname);
    const copied = await new Promise<string>((resolve) => {
      navigator.clipboard.writeText = async (text) => resolve(text);
      [...element.querySelectorAll('button')].find((button) => button.textContent === 'Copy link').click();
    });
    return { notice, copied };
  });
  expect.soft(notice, link).toBeUndefined();
  expect.soft(valuesIn(copied), link).toMatchObject(values);
}
