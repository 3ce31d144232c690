import type { JSX } from 'preact';
import type { Tone } from '../tone.ts';
import type { Spot } from '../vec.ts';
import { followArrows, followDrag } from './dragging.ts';
import './dragging.css';

interface Props {
  /** What is moved, and where it is now: "The plane, at cell 198, 72". */
  label: string;
  /** Its place in the Drawing, in pixels. */
  at: Spot;
  /** Given the pixel to which it has been taken. Clamp and round the result yourself. */
  onMove: (to: Spot) => void;
  /** Pixels for each press of an arrow key. Make it at least one step of any grid that you snap to. */
  step?: number;
  tone?: Tone;
}

const SIZE = 44;

/** A grip, inside a Drawing, that moves in two dimensions by mouse, finger or arrow keys. */
export function Handle({ label, at, onMove, step = 8, tone = 'orange' }: Props): JSX.Element {
  return (
    // HTML, because not every browser lets an SVG shape keep a finger from scrolling the page.
    <foreignObject x={at.x - SIZE / 2} y={at.y - SIZE / 2} width={SIZE} height={SIZE}>
      <button
        type="button"
        class={`handle tone-${tone}`}
        aria-label={`${label}. Move it with the arrow keys.`}
        onPointerDown={(event) => followDrag(event, ({ x, y }) => onMove({ x: at.x + x, y: at.y + y }))}
        onKeyDown={(event) =>
          followArrows(event, ({ x, y }) => onMove({ x: at.x + x * step, y: at.y + y * step }))
        }
      />
    </foreignObject>
  );
}
