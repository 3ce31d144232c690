import type { JSX } from 'preact';
import { between, clamp, type Spot, type Vec } from '../vec.ts';
import {
  type LabelRequest,
  leaderEnd,
  type PlacedLabel,
  placeLabels,
  type Size,
  type TextBox,
} from './labels.ts';
import { Mark, tenth } from './Mark.tsx';
import { flatten, type Shape, type ShapeList } from './shapes.ts';
import './shapes.css';

/** Takes a view's own coordinates to pixels, with z as the depth into the page. */
export type Projection = (point: Vec) => Vec;

interface Props {
  shapes: ShapeList;
  size: Size;
  /** Without one, the shapes are in pixels already. */
  project?: Projection;
  /** Other text in the picture, for the labels to keep off. */
  taken?: readonly TextBox[];
}

const SAMPLE_SPACING = 10;
const MOST_SAMPLES = 80;

function labelPoint({ labelAt, kind, runs: [run] }: Shape): Vec {
  if (labelAt) return labelAt;
  if (kind === 'area') return between(run[0], run[run.length >> 1]);
  return between(run[(run.length - 1) >> 1], run[run.length >> 1]);
}

/** Spots along projected runs, for labels to keep clear of. There can be thousands, at every redraw. */
function spotsAlong(runs: readonly (readonly Vec[])[]): Spot[] {
  const spots: Spot[] = [];
  for (const run of runs) {
    for (let index = 0; index < run.length; index++) {
      const { x, y } = run[index];
      const dx = run[Math.max(0, index - 1)].x - x;
      const dy = run[Math.max(0, index - 1)].y - y;
      const count = clamp(Math.ceil(Math.hypot(dx, dy) / SAMPLE_SPACING), 1, MOST_SAMPLES);
      for (let step = 0; step < count; step++)
        spots.push({ x: x + dx * (step / count), y: y + dy * (step / count) });
    }
  }
  return spots;
}

interface Layout {
  readonly drawn: readonly { readonly shape: Shape; readonly runs: Vec[][] }[];
  readonly labels: readonly (PlacedLabel & LabelRequest & Pick<Shape, 'tone' | 'term'>)[];
}

/** Where the shapes and their labels go, in pixels. */
export function layOut({ shapes, size, project = (point) => point, taken }: Props): Layout {
  const drawn = flatten(shapes)
    .filter(({ runs }) => runs[0]?.length)
    .map((shape) => ({ shape, runs: shape.runs.map((run) => run.map(project)) }));
  const requests = drawn
    .flatMap(({ shape }) =>
      shape.label ? { ...shape, text: shape.label, at: project(labelPoint(shape)) } : [],
    )
    .filter(({ at }) => at.x > -1 && at.x < size.width + 1 && at.y > -1 && at.y < size.height + 1);
  const obstacles = drawn.filter(({ shape }) => requests.length && !shape.faint && shape.weight !== 'hair');
  const places = placeLabels(requests, spotsAlong(obstacles.flatMap(({ runs }) => runs)), size, taken);
  return { drawn, labels: places.map((place, index) => ({ ...requests[index], ...place })) };
}

/** Draws shapes, and then their labels, inside a Drawing. */
export function Shapes(props: Props): JSX.Element {
  const { drawn, labels } = layOut(props);
  return (
    <>
      {drawn.map(({ shape, runs }, index) => (
        <Mark key={index} shape={shape} runs={runs} />
      ))}
      {labels.map((label, index) => {
        const { x, y, far, at, text, tone = 'ink', term } = label;
        const end = leaderEnd(at, label);
        return (
          <g key={index} class={`label tone-${tone}`} data-term={term}>
            {far && <path d={`M${[at.x, at.y, end.x, end.y].map(tenth).join(' ')}`} />}
            <text x={tenth(x)} y={tenth(y + 4.5)}>
              {text}
            </text>
          </g>
        );
      })}
    </>
  );
}
