// A figure at both ends of every control, as far as a machine can judge it. Whether its subject is in frame needs an eye.

import type { Locator } from '@playwright/test';
import { pauseAll, settle } from './figures.ts';

/** Runs in the page. */
function faultsIn(figure: HTMLElement) {
  const faults: string[] = [];
  const body = figure.querySelector<HTMLElement>('.figure-body');

  // biome-ignore lint/performance/useDomNodeTextContent: only what is on show counts, with its cells kept apart
  const textOf = (element: HTMLElement) => element.innerText;
  // Printed source may use these words rightly.
  const listings = [...body.querySelectorAll('pre')].map(textOf);
  const spoken = [...body.querySelectorAll('[aria-label], [aria-valuetext]')].map(
    (element) => `${element.ariaLabel ?? ''}\n${element.ariaValueText ?? ''}`,
  );
  const words = [listings.reduce((text, listing) => text.replace(listing, ''), textOf(body)), ...spoken];
  const nonsense =
    /\b(NaN|undefined|Infinity)\b|\[object |(?<!\b(?:a|per|each) )\bframe( [-−]\d+|\s*[-−]1\b)/gi;
  const plural =
    /(?<![\w.,/]|(?:line|point|object|frame|step|bit|matrix|of|and|to) )1 (pixel|frame|line|point|object|byte|bit|step|stroke|unit|cell|cycle|call|row|column|degree|second|time|tick|look|passe)s\b/gi;
  for (const pattern of [nonsense, plural]) {
    for (const [found] of words.join('\n').matchAll(pattern)) faults.push(`it says "${found}"`);
  }

  for (const svg of body.querySelectorAll('svg:not(svg svg)')) {
    if (/="[^"]*\bNaN/.test(svg.outerHTML)) faults.push('a shape is drawn at NaN');
    const frame = svg.getBoundingClientRect();
    const isCropped = getComputedStyle(svg).overflow !== 'visible';
    const labels = [...svg.querySelectorAll('text')]
      .filter((text) => text.textContent.trim() && text.checkVisibility({ opacityProperty: true }))
      .map((text) => {
        // A line of text is taller than its letters, and a pixel's overlap does no harm.
        const { left, right, top, bottom, width, height } = text.getBoundingClientRect();
        const slack = Math.min(height, width * 2) / 4;
        const name = `"${text.textContent}"`;
        return { name, left: left + 1, right: right - 1, top: top + slack, bottom: bottom - slack };
      });
    for (const [index, a] of labels.entries()) {
      const isOut =
        a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom;
      if (isOut && isCropped) faults.push(`${a.name} leaves the picture`);
      for (const b of labels.slice(index + 1)) {
        if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          faults.push(`${a.name} collides with ${b.name}`);
      }
    }
  }
  return faults;
}

/** Runs in the page. Takes a control to one end, or back to where it started, and describes that if it has moved. */
function move(control, to: 'first' | 'last' | 'start') {
  const name = control.ariaLabel ?? control.closest('label')?.textContent;
  const pick = (first, last, now) => {
    control.startedAt ??= now;
    return { first, last, start: control.startedAt }[to];
  };
  if (control.matches('[role=radiogroup]')) {
    const radios = [...control.querySelectorAll('input')];
    const radio = pick(radios[0], radios.at(-1), control.querySelector(':checked'));
    if (!radio || radio.checked) return;
    radio.click();
    return `${name} at ${radio.closest('label').textContent}`;
  }
  if (control.type === 'checkbox') {
    if (pick(false, true, control.checked) === control.checked) return;
    control.click();
    return `${name} ${to === 'first' ? 'off' : 'on'}`;
  }
  const values = control.options
    ? [...control.options].map(({ value }) => value)
    : [control.min, control.max];
  const value = pick(values[0], values.at(-1), control.value);
  if (value === control.value) return;
  control.value = value;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return `${name} at ${value}`;
}

/**
 * What is wrong with an awake figure as it stands, and with each control in turn at each end: labels that collide or
 * leave the picture, and words such as "NaN", "Frame -1" and "1 pixels". Each control is put back.
 */
export async function faultsAtEnds(figure: Locator) {
  const page = figure.page();
  const faults = new Map<string, string>();
  async function look(where: string) {
    await settle(figure);
    for (const fault of await figure.evaluate(faultsIn)) if (!faults.has(fault)) faults.set(fault, where);
  }
  const all = (selector: string) =>
    figure.locator('.figure-body').locator(selector).filter({ visible: true }).elementHandles();

  await figure.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await pauseAll(figure);
  await look('untouched');
  for (const control of await all('[type=range], [type=checkbox], [role=radiogroup], select')) {
    for (const end of ['first', 'last'] as const) {
      const where = await control.evaluate(move, end);
      if (where) await look(where);
    }
    await control.evaluate(move, 'start' as const);
  }

  const { width, height } = page.viewportSize();
  for (const grip of await all('.handle, .turntable')) {
    await grip.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
    const box = await grip.boundingBox();
    if (!box) continue;
    const start = [box.x + box.width / 2, box.y + box.height / 2] as const;
    await page.mouse.move(...start);
    await page.mouse.down();
    await page.mouse.move(0, 0);
    await look('dragged to the top left');
    await page.mouse.move(width - 1, height - 1);
    await look('dragged to the bottom right');
    await page.mouse.move(...start);
    await page.mouse.up();
  }
  return [...faults].map(([fault, where]) => `${where}: ${fault}`);
}
