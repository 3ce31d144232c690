// What the handle and the turntable have in common: following a pointer, and the arrow keys in its place.

import type { Spot } from '../vec.ts';

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Reports how far, in pixels, the pointer has come since it went down, until it is released or scrolls the page. */
export function followDrag(down: PointerEvent, onDrag: (distance: Spot) => void): void {
  if (down.button !== 0) return;
  const drag = new AbortController();
  const { signal } = drag;
  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId === down.pointerId) onDrag({ x: clientX - down.clientX, y: clientY - down.clientY });
  }
  addEventListener('pointermove', follow, { signal });
  for (const end of ['pointerup', 'pointercancel', 'blur'])
    addEventListener(end, () => drag.abort(), { signal });
}

/** Reports an arrow key as a unit step on the screen. Chords are left alone, and Escape gives the keys back. */
export function followArrows(event: KeyboardEvent, onStep: (step: Spot) => void): void {
  if (event.key === 'Escape') (event.currentTarget as HTMLElement).blur();
  const step = ARROWS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  onStep(step);
}
