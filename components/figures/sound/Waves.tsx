import { sum } from 'd3-array';
import type { JSX } from 'preact';
import type { Tone } from '../../kit/tone.ts';
import { type Vec, vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { path, type ShapeList, segment } from '../../kit/views/shapes.ts';

export interface Lane {
  readonly title: string;
  readonly tone?: Tone;
  readonly term?: string;
  /** Evenly spaced across the whole width. */
  readonly values: ArrayLike<number>;
  /** The values at its foot and its top. Without this, the wave fills the lane. */
  readonly range?: readonly [number, number];
  readonly height?: number;
  readonly faint?: boolean;
  /** With x from 0 to 1, and y as the values have it. */
  readonly shapes?: ShapeList;
}

interface Props {
  label: string;
  lanes: readonly Lane[];
  /** What the width stands for, such as "40 ms". */
  span: string;
  /** Where to rule an upright line, from 0 to 1. */
  marker?: number;
}

/** One colour for each channel, through the article. */
export const NOISE = { tone: 'orange', term: 'noise' } as const;
export const SILENT_NOTE = { tone: 'blue', term: 'silent-note' } as const;
export const EFFECTS = { tone: 'green', term: 'effects' } as const;

const [MARGIN, TITLE, LANE, FOOT] = [12, 36, 30, 30];

/** The corners of a line that holds each value until the next. */
export function stepsOf(values: ArrayLike<number>): Vec[] {
  const corners = [vec(0, values[0])];
  for (let at = 1; at < values.length; at++) {
    const x = at / values.length;
    if (values[at] !== values[at - 1]) corners.push(vec(x, values[at - 1]), vec(x, values[at]));
  }
  return [...corners, vec(1, values[values.length - 1])];
}

function heightOf({ height = LANE }: Lane): number {
  return TITLE + height;
}

function Trace({ lane, width, marker }: { lane: Lane; width: number; marker?: number }): JSX.Element {
  const { title, tone = 'ink', term, faint, shapes } = lane;
  const corners = stepsOf(lane.values);
  const [foot, top] = lane.range ?? [0, Math.max(...corners.map(({ y }) => y)) || 1];
  const height = heightOf(lane);
  const project = ({ x, y }: Vec): Vec =>
    vec(MARGIN + x * (width - 2 * MARGIN), height - ((y - foot) / (top - foot)) * (height - TITLE));
  const wave = path(corners, { tone, term, faint, weight: corners.length > 200 ? 'fine' : undefined });
  const rule = marker !== undefined && segment(vec(marker, foot), vec(marker, top), { weight: 'bold' });
  return (
    <>
      <Shapes shapes={[shapes, wave, rule]} size={{ width, height: height + 4 }} project={project} />
      <g class={`label tone-${tone}`} data-term={term}>
        <text x={MARGIN} y={TITLE - 8} style={{ textAnchor: 'start' }}>
          {title}
        </text>
      </g>
    </>
  );
}

/** Signals against time, one above another, as on an oscilloscope. */
export function Waves({ label, lanes, span, marker }: Props): JSX.Element {
  const height = sum(lanes, heightOf) + FOOT;
  return (
    <Drawing label={label} height={height}>
      {({ width }) => (
        <>
          {lanes.map((lane, index) => (
            <g key={index} transform={`translate(0 ${sum(lanes.slice(0, index), heightOf)})`}>
              <Trace lane={lane} width={width} marker={marker} />
            </g>
          ))}
          <text x={width / 2} y={height - 9} text-anchor="middle" fill="var(--muted)">
            ← {span} →
          </text>
        </>
      )}
    </Drawing>
  );
}
