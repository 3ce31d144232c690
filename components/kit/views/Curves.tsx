import { max } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { area, line } from 'd3-shape';
import type { JSX } from 'preact';
import type { Tone } from '../tone.ts';
import type { Spot } from '../vec.ts';
import { thinOut } from './thin-out.ts';
import './curves.css';

export interface Curve {
  /** One for each position along the track. */
  readonly values: readonly number[];
  readonly tone: Tone;
  /** The scale reaches at least this far, so that a small value does not fill the track. */
  readonly leastTop: number;
  /** Names the curve, given the top of its scale. */
  readonly label: (top: number) => string;
  /** A dashed line, in place of a filled shape. */
  readonly dashed?: boolean;
}

const BOX = { width: 400, height: 100 };

function outlineOf({ values, leastTop, dashed }: Curve): { d: string; top: number } {
  const points = thinOut(values, BOX.width);
  const top = Math.max(leastTop, max(points, ({ y }) => y) ?? 0);
  const across = scaleLinear([0, Math.max(1, values.length - 1)], [0, BOX.width]);
  const down = scaleLinear([0, top], [BOX.height, 4]).clamp(true);
  const [x, y] = [(point: Spot): number => across(point.x), (point: Spot): number => down(point.y)];
  const shape = dashed ? line(x, y) : area(x, BOX.height, y);
  return { d: shape.digits(1)(points) ?? '', top };
}

/** Readings through a whole run, each to its own scale, for a Track. */
export function Curves({ curves }: { curves: readonly Curve[] }): JSX.Element {
  const drawn = curves.map((curve) => ({ ...curve, ...outlineOf(curve) }));
  return (
    <>
      <p class="curves-key">
        {drawn.map(({ tone, label, top }) => (
          <span key={tone} class={`tone-${tone}`}>
            {label(top)}
          </span>
        ))}
      </p>
      <svg
        class="curves"
        viewBox={`0 0 ${BOX.width} ${BOX.height}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {drawn.map(({ tone, dashed, d }) => (
          <path key={tone} class={dashed ? `dashed tone-${tone}` : `tone-${tone}`} d={d} />
        ))}
      </svg>
    </>
  );
}
