import { ticks } from 'd3-array';
import type { ComponentChildren, JSX } from 'preact';
import { formatNumber } from '../format.ts';
import { type Vec, vec } from '../vec.ts';
import { Drawing, type DrawingProps } from './Drawing.tsx';
import type { Size } from './labels.ts';
import { tenth } from './Mark.tsx';
import { type Projection, Shapes } from './Shapes.tsx';
import { path, type Shape, type ShapeList, type Style, segment } from './shapes.ts';
import './chart.css';

export interface Axis {
  readonly label: string;
  readonly domain: readonly [number, number];
  /** Where the ticks go, if round numbers will not do. */
  readonly ticks?: readonly number[];
  readonly format?: (value: number) => string;
}

interface Props extends DrawingProps {
  x: Axis;
  y: Axis;
  /** In the axes' units: `series(…)`, `path(…)`, `dot(…)`, `area(…)` and the rest. */
  shapes: ShapeList;
  /** The x at which to rule an upright line. */
  marker?: number;
  children?: (project: Projection, size: Size) => ComponentChildren;
}

const MARGIN = { top: 28, right: 16, bottom: 42 };

/** A curve through values at x = 0, 1, 2 and so on. */
export function series(values: ArrayLike<number>, style?: Style): Shape {
  const points = Array.from(values, (y, x) => vec(x, y));
  return path(points, style);
}

function ticksOf(axis: Axis, count: number): { value: number; text: string }[] {
  const values = axis.ticks ?? ticks(...axis.domain, Math.max(2, count));
  const digits = Math.max(0, ...values.map((value) => String(value).split('.')[1]?.length ?? 0));
  return values.map((value) => ({ value, text: axis.format?.(value) ?? formatNumber(value, digits) }));
}

function fraction(value: number, { domain: [from, to] }: Axis): number {
  return (value - from) / (to - from || 1);
}

function Plot({ x, y, shapes, marker, children, size }: Props & { size: Size }): JSX.Element {
  const yTicks = ticksOf(y, size.height / 60);
  const left = 15 + 6.5 * Math.max(1, ...yTicks.map(({ text }) => text.length));
  const [right, bottom] = [size.width - MARGIN.right, size.height - MARGIN.bottom];
  const across = (value: number): number => tenth(left + fraction(value, x) * (right - left));
  const down = (value: number): number => tenth(bottom - fraction(value, y) * (bottom - MARGIN.top));
  const project = (point: Vec): Vec => vec(across(point.x), down(point.y));
  const rule =
    marker !== undefined && segment(vec(marker, y.domain[0]), vec(marker, y.domain[1]), { weight: 'hair' });
  return (
    <>
      <g class="axes quiet">
        {yTicks.map(({ value, text }) => (
          <g key={value}>
            <path class={value === 0 ? 'zero' : undefined} d={`M${left} ${down(value)}H${right}`} />
            <text x={left - 10} y={down(value) + 4} text-anchor="end">
              {text}
            </text>
          </g>
        ))}
        {ticksOf(x, size.width / 90).map(({ value, text }) => (
          <g key={value}>
            <path class="zero" d={`M${across(value)} ${bottom}v5`} />
            <text x={across(value)} y={bottom + 19} text-anchor="middle">
              {text}
            </text>
          </g>
        ))}
        <text class="name" x={2} y={13}>
          {y.label}
        </text>
        <text class="name" x={right} y={size.height - 5} text-anchor="end">
          {x.label}
        </text>
      </g>
      <Shapes shapes={[rule, shapes]} size={{ width: size.width, height: bottom + 3 }} project={project} />
      {children?.(project, size)}
    </>
  );
}

/** Shapes against two linear axes. Curves are named by their labels, not by a legend. */
export function Chart(props: Props): JSX.Element {
  return (
    <Drawing label={props.label} height={props.height ?? 240} phoneHeight={props.phoneHeight} class="plain">
      {(size) => <Plot {...props} size={size} />}
    </Drawing>
  );
}
