import type { ComponentChildren, JSX } from 'preact';
import { followArrows, followDrag } from '../controls/dragging.ts';
import { formatCount } from '../format.ts';
import { clamp } from '../vec.ts';
import type { Size, TextBox } from './labels.ts';
import '../controls/dragging.css';

/** Where a scene is seen from, in whole degrees. */
export interface Viewpoint {
  /** The compass bearing along which we look: 0 is north, 90 east. From −180 to 180. */
  readonly yaw: number;
  /** How steeply we look down: 0 is level, 90 from straight above. From −90 to 90. */
  readonly tilt: number;
}

interface Props {
  view: Viewpoint;
  onTurn: (view: Viewpoint) => void;
  size: Size;
  children: ComponentChildren;
}

const DEGREES_PER_PIXEL = 0.45;
const DEGREES_PER_KEY = 5;

/** Where it says "drag to rotate". */
export function hintBox({ width, height }: Size): TextBox {
  return { x: width - 50, y: height - 14, width: 84, height: 16 };
}

/** Makes a picture rotate when it is dragged, or by the arrow keys. A vertical swipe still scrolls the page. */
export function Turntable({ view, onTurn, size, children }: Props): JSX.Element {
  function turn(across: number, down: number): void {
    const yaw = Math.round(view.yaw + across);
    onTurn({ yaw: yaw - 360 * Math.round(yaw / 360), tilt: clamp(Math.round(view.tilt + down), -90, 90) });
  }
  return (
    <g
      class="turntable"
      onPointerDown={(event) =>
        followDrag(event, ({ x, y }) => turn(x * DEGREES_PER_PIXEL, y * DEGREES_PER_PIXEL))
      }
    >
      <rect
        x={1}
        y={1}
        width={size.width - 2}
        height={size.height - 2}
        rx={5}
        tabindex={0}
        role="slider"
        aria-label="Rotate the view"
        aria-valuemin={-180}
        aria-valuemax={180}
        aria-valuenow={view.yaw}
        aria-valuetext={`Looking along bearing ${view.yaw}, ${formatCount(view.tilt, 'degree')} down`}
        onKeyDown={(event) =>
          followArrows(event, ({ x, y }) => turn(x * DEGREES_PER_KEY, y * DEGREES_PER_KEY))
        }
      />
      <text class="quiet screen-only" x={size.width - 10} y={size.height - 10} text-anchor="end">
        drag to rotate
      </text>
      {children}
    </g>
  );
}
