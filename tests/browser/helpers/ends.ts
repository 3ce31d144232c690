// A figure at both ends of every control, as far as a machine can judge it.

import type { Locator } from '@playwright/test';
import { pauseAll, settle } from './figures.ts';

/** Runs in the page. */
function faultsIn(figure: HTMLElement & { background?: string[] }) {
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

  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const leaves = (a, frame) =>
    a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom;
  /** An element's box, with some pixels taken off each side, or put on. */
  function boxOf(element, across = 0, down = across) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return { left: left + across, right: right - across, top: top + down, bottom: bottom - down };
  }
  function keepApart(labels) {
    for (const [index, a] of labels.entries())
      for (const b of labels.slice(index + 1))
        if (meet(a, b)) faults.push(`${a.name} collides with ${b.name}`);
  }

  for (const svg of body.querySelectorAll('svg:not(svg svg)')) {
    if (/="[^"]*\bNaN/.test(svg.outerHTML)) faults.push('a shape is drawn at NaN');
    const labels = [...svg.querySelectorAll('text')]
      .filter((text) => text.textContent.trim() && text.checkVisibility({ opacityProperty: true }))
      .map((text) => {
        // A line of text is taller than its letters, and a pixel's overlap does no harm.
        const { width, height } = text.getBoundingClientRect();
        return { text, name: `"${text.textContent}"`, ...boxOf(text, 1, Math.min(height, width * 2) / 4) };
      });
    keepApart(labels);
    const isCropped = getComputedStyle(svg).overflow !== 'visible';
    const rings = [...svg.querySelectorAll('.ring circle')].map((ring) => boxOf(ring, -3));
    for (const label of labels) {
      if (isCropped && leaves(label, boxOf(svg))) faults.push(`${label.name} leaves the picture`);
      if (label.text.matches('.axes [text-anchor=end]') && rings.some((ring) => meet(ring, label)))
        faults.push(`a ring touches ${label.name}`);
    }
    for (const leader of svg.querySelectorAll<SVGPathElement>('.label > path')) {
      const spots = [0.3, 0.45, 0.6, 0.75, 0.9].map((share) => {
        const spot = leader.getPointAtLength(share * leader.getTotalLength());
        const { x, y } = spot.matrixTransform(leader.getScreenCTM());
        return { left: x, right: x, top: y, bottom: y };
      });
      for (const label of labels)
        if (label.text !== leader.nextSibling && spots.some((spot) => meet(spot, label)))
          faults.push(`the line to "${leader.parentNode.textContent}" crosses ${label.name}`);
    }
  }

  // The words under a scrubber are HTML, and have padding that keeps them a space apart.
  for (const track of body.querySelectorAll('.track')) {
    const marks = [...track.querySelectorAll('.track-mark')].filter((mark) => mark.textContent.length > 2);
    keepApart(marks.map((mark) => ({ name: `"${mark.textContent}"`, ...boxOf(mark) })));
  }

  // A kind of shape that is cut off in the untouched figure is background, as is a hairline. The rest are its subject.
  const cutOff = [...body.querySelectorAll('.scene > svg')].flatMap((svg, index) =>
    [...svg.querySelectorAll<SVGElement>('.mark:not(.faint, .hair, .note)')]
      .filter((mark) => mark.checkVisibility() && leaves(boxOf(mark, 1), boxOf(svg)))
      .map((mark) => `${mark.classList.value.replace('mark ', '')} in scene ${index + 1}`),
  );
  figure.background ??= cutOff.filter((kind) => kind.startsWith('path') || kind.startsWith('area'));
  for (const kind of cutOff)
    if (!figure.background.includes(kind)) faults.push(`the ${kind} leaves the frame`);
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
  // A menu may no longer offer what it started with.
  if (value === control.value || (control.options && !values.includes(value))) return;
  control.value = value;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return `${name} at ${value}`;
}

const ENDS = ['first', 'last'] as const;
/** With more controls than this, only the first few are tried together. */
const MOST_TOGETHER = 3;

/**
 * What is wrong with an awake figure as it stands, with each control at each end, alone and with the others, and when it
 * is dragged: labels that collide or leave the picture, a scene's subject out of frame, and words such as "NaN",
 * "Frame -1" and "1 pixels". Each control is put back.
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

  /** Leaves the control at each end in turn, and there tries each end of the others. */
  async function tryEnds([control, ...others], settings: string[] = []) {
    for (const end of ENDS) {
      const setting = await control.evaluate(move, end);
      const where = setting ? [...settings, setting] : settings;
      if (others.length > 0) {
        await settle(figure);
        await tryEnds(others, where);
      } else if (setting) await look(where.join(', '));
    }
    await control.evaluate(move, 'start' as const);
  }

  await figure.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await pauseAll(figure);
  await look('untouched');
  const controls = await all('[type=range], [type=checkbox], [role=radiogroup], select');
  for (const control of controls) await tryEnds([control]);
  if (controls.length > 1) await tryEnds(controls.slice(0, MOST_TOGETHER));

  const { width, height } = page.viewportSize();
  for (const grip of await all('.handle, .turntable > rect')) {
    await grip.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
    const box = await grip.boundingBox();
    if (!box) continue;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const drags = {
      'to the top left': [0, 0],
      'to the right': [Math.min(x + 200, width - 1), y],
      'straight down': [x, height - 1],
      'to the bottom right': [width - 1, height - 1],
    };
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const [way, [toX, toY]] of Object.entries(drags)) {
      await page.mouse.move(toX, toY);
      await look(`dragged ${way}`);
    }
    await page.mouse.move(x, y);
    await page.mouse.up();
  }
  return [...faults].map(([fault, where]) => `${where}: ${fault}`);
}
