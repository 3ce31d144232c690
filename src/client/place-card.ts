import { computePosition, flip, inline, offset, shift } from '@floating-ui/dom';

const GAP = 8;

/** Under the link, or over it where there is no room, and always within the window. */
export async function placeCard(card: HTMLElement, link: Element): Promise<void> {
  const { x, y } = await computePosition(link, card, {
    placement: 'bottom-start',
    middleware: [
      offset({ mainAxis: GAP, crossAxis: -GAP }),
      inline(),
      flip({ crossAxis: false }),
      shift({ padding: GAP }),
    ],
  });
  Object.assign(card.style, { left: `${x}px`, top: `${y}px` });
}
