// Linked highlighting. Whatever carries the same `data-term` as the thing under the pointer or the focus gets
// `--lit: 1`. One style rule does it, so no figure is redrawn, and shapes that appear later are lit too.

const rule = document.head.appendChild(document.createElement('style'));

function light(target: EventTarget | null): void {
  const terms = target instanceof Element ? target.closest('[data-term]')?.getAttribute('data-term') : null;
  // An element answers to all of its terms, but calls only the first.
  const text = terms ? `[data-term~="${CSS.escape(terms.split(' ')[0])}"] { --lit: 1 }` : '';
  if (rule.textContent !== text) rule.textContent = text;
}

document.addEventListener('pointerover', (event) => light(event.target));
document.addEventListener('focusin', (event) => light(event.target));
document.addEventListener('focusout', () => light(null));
