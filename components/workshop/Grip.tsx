import type { JSX } from 'preact';
import { followArrows, followDrag } from '../kit/controls/dragging.ts';
import type { Spot } from '../kit/vec.ts';
import { endPreview } from './session/work.ts';
import '../kit/controls/dragging.css';

interface Props {
  at: Spot;
  /** Given the pixel at which the pointer went down. Returns what to do as it moves so many pixels from there. */
  onGrab: (at: Spot) => (distance: Spot) => void;
  /** Without these the grip is unseen, and is only for pointers. */
  label?: string;
  onStep?: (step: Spot) => void;
}

const SIZE = 44;
/** A tap wobbles by this many pixels, and should move nothing. */
const SLACK = 4;

/** Like a Handle, but a whole drag is one edit. */
export function Grip({ at, onGrab, label, onStep }: Props): JSX.Element {
  function grab(event: PointerEvent): void {
    if (event.button !== 0) return;
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const move = onGrab({
      x: at.x - SIZE / 2 + event.clientX - left,
      y: at.y - SIZE / 2 + event.clientY - top,
    });
    let hasSetOff = false;
    followDrag(event, (distance) => {
      hasSetOff ||= Math.hypot(distance.x, distance.y) > SLACK;
      if (hasSetOff) move(distance);
    });
    const drag = new AbortController();
    drag.signal.addEventListener('abort', endPreview);
    for (const end of ['pointerup', 'pointercancel', 'blur'])
      addEventListener(end, () => drag.abort(), { signal: drag.signal });
  }
  return (
    <foreignObject overflow="visible" x={at.x - SIZE / 2} y={at.y - SIZE / 2} width={SIZE} height={SIZE}>
      {onStep ? (
        <button
          type="button"
          class="handle tone-orange"
          aria-label={`${label}. Move it with the arrow keys.`}
          onPointerDown={grab}
          onKeyDown={(event) => followArrows(event, onStep)}
        />
      ) : (
        <div class="shop-grip" onPointerDown={grab} />
      )}
    </foreignObject>
  );
}
