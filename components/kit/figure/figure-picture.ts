import { domToBlob } from 'modern-screenshot';

const SCALE = 2;

/** What can only be pressed or dragged. */
const CONTROLS = `.control, .controls:not(:has(> :not(.control, .button))), .button, .more:not([open]), .machine-note,
  .screen-only`;

/** How the controls stand, in words, such as "Roll: 30°". */
function settingsOf(body: Element): string[] {
  const inputs = body.querySelectorAll<HTMLElement>('input[type=range], input:checked, select');
  return Array.from(inputs, (input) => {
    const name = input.ariaLabel ?? input.closest('[role=radiogroup]')?.ariaLabel;
    const chosen = input.querySelector(':checked') ?? input.closest('label');
    const value = input.ariaValueText ?? chosen?.textContent ?? '';
    return name && !value.startsWith(name) ? `${name}: ${value}` : value;
  });
}

function footnote(text: string): HTMLElement {
  return Object.assign(document.createElement('small'), { className: 'picture-note', textContent: text });
}

/**
 * Copies what a figure shows now, since it may be playing. The result makes a PNG of that, with words in place of the
 * controls, and a line that says where it is from.
 */
export function snapshotOf(figure: HTMLElement, credit: string): () => Promise<Blob> {
  const body = figure.querySelector('.figure-body') as HTMLElement;
  const copy = body.cloneNode(true) as HTMLElement;
  const originals = body.querySelectorAll('*');
  // A clone has blank canvases, and has not been scrolled.
  const scrolls = Array.from(copy.querySelectorAll('*'), (part, index) => {
    const original = originals[index];
    if (part instanceof HTMLCanvasElement)
      part.getContext('2d')?.drawImage(original as HTMLCanvasElement, 0, 0);
    return { part, left: original.scrollLeft, top: original.scrollTop };
  }).filter(({ left, top }) => left || top);
  for (const control of copy.querySelectorAll(CONTROLS)) control.remove();
  copy.append(footnote(`${settingsOf(body).join(' · ')}\n${credit}`.trim()));
  copy.style.cssText = `box-sizing: content-box; width: ${body.clientWidth}px; padding: 1rem`;

  return async () => {
    // The copy has to be laid out, with the figure's styles, but not seen.
    const stage = Object.assign(document.createElement('div'), { className: 'figure-stage', inert: true });
    figure.appendChild(stage).append(copy);
    for (const { part, left, top } of scrolls) part.scrollTo({ left, top, behavior: 'instant' });
    try {
      const { backgroundColor } = getComputedStyle(document.documentElement);
      return await domToBlob(copy, {
        scale: SCALE,
        backgroundColor,
        features: { restoreScrollPosition: true },
      });
    } finally {
      stage.remove();
    }
  };
}
