// Previews. A link that holds a <template data-preview> shows it in a card on hover, focus or a first tap.
// The one card floats over the page, so nothing moves.

const LINK = 'a:has(> template[data-preview])';
const HOVER_DELAY = 180;

const card = Object.assign(document.createElement('div'), { id: 'preview', role: 'tooltip', hidden: true });
(document.querySelector('main') ?? document.body).append(card);

let shown: HTMLAnchorElement | null = null;
let timer: number | undefined;
/** The link that a finger has just come down on, if it had no card at the time. */
let firstTap: HTMLAnchorElement | null = null;

function linkAt({ target }: Event): HTMLAnchorElement | null {
  return target instanceof Element ? target.closest<HTMLAnchorElement>(LINK) : null;
}

function isInCard({ target }: Event): boolean {
  return target instanceof Node && card.contains(target);
}

/** The card stays hidden until it has a place. If the means of placing it cannot be fetched, the link still works. */
async function reveal(link: HTMLAnchorElement): Promise<void> {
  const placing = await import('./place-card.ts').catch(() => undefined);
  if (link !== shown || !placing) return;
  card.hidden = false;
  await placing.placeCard(card, link);
}

function show(link: HTMLAnchorElement | null): void {
  clearTimeout(timer);
  if (link === shown) return;
  shown?.removeAttribute('aria-describedby');
  shown = link;
  card.hidden = true;
  if (!link) return;
  card.innerHTML = link.querySelector('template')?.innerHTML ?? '';
  card.classList.toggle('tapped', link === firstTap);
  link.setAttribute('aria-describedby', card.id);
  void reveal(link);
}

document.addEventListener('pointerover', (event) => {
  if (event.pointerType === 'touch') return;
  clearTimeout(timer);
  // Focus can scroll the page under a resting pointer, which must not close the card that the keyboard opened.
  if (!linkAt(event) && shown?.matches(':focus-visible')) return;
  // The delay lets the pointer cross a link without opening it, and cross the gap to the card without closing it.
  if (!isInCard(event)) timer = window.setTimeout(show, HOVER_DELAY, linkAt(event));
});

document.addEventListener('pointerdown', (event) => {
  const link = linkAt(event);
  firstTap = event.pointerType === 'touch' && link !== shown ? link : null;
  if (!link && !isInCard(event)) show(null);
});

document.addEventListener('click', (event) => {
  if (firstTap && firstTap === linkAt(event)) {
    event.preventDefault();
    show(firstTap);
  } else if (isInCard(event) && card.classList.contains('tapped')) {
    shown?.click();
  }
  firstTap = null;
});

document.addEventListener('focusin', (event) => {
  if (!isInCard(event)) show(linkAt(event));
});

document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') show(null);
});
