import type { JSX } from 'preact';
import { placeLabels, type Size } from './labels.ts';
import { Mark, tenth } from './Mark.tsx';
import { flatten, type Shape, type ShapeList } from './shapes.ts';
import { between, clamp, type Vec } from './vec.ts';
import './shapes.css';

/** Takes a view's own coordinates to pixels, with z as the depth into the page. */
export type Projection = (point: Vec) => Vec;

interface Props {
  shapes: ShapeList;
  size: Size;
  /** Without one, the shapes are in pixels already. */
  project?: Projection;
}

const SAMPLE_SPACING = 10;
const MOST_SAMPLES = 80;

function labelPoint({ labelAt, kind, runs: [run] }: Shape): Vec {
  if (labelAt) return labelAt;
  if (kind === 'area') return between(run[0], run[run.length >> 1]);
  return between(run[(run.length - 1) >> 1], run[run.length >> 1]);
}

/** Spots along a projected run, for labels to keep clear of. */
function spotsAlong(run: readonly Vec[]): Vec[] {
  return run.flatMap((to, index) => {
    const from = run[Math.max(0, index - 1)];
    const count = clamp(
      Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_SPACING),
      1,
      MOST_SAMPLES,
    );
    return Array.from({ length: count }, (_, step) => between(to, from, step / count));
  });
}

/** Draws shapes, and then their labels, inside a Drawing. */
export function Shapes({ shapes, size, project = (point) => point }: Props): JSX.Element {
  const drawn = flatten(shapes)
    .filter(({ runs }) => runs[0]?.length)
    .map((shape) => ({ shape, runs: shape.runs.map((run) => run.map(project)) }));
  const requests = drawn
    .flatMap(({ shape }) =>
      shape.label ? { ...shape, text: shape.label, at: project(labelPoint(shape)) } : [],
    )
    .filter(({ at }) => at.x > -1 && at.x < size.width + 1 && at.y > -1 && at.y < size.height + 1);
  const obstacles = drawn.filter(({ shape }) => requests.length && !shape.faint && shape.weight !== 'hair');
  const marks = obstacles.flatMap(({ runs }) => runs.flatMap(spotsAlong));
  return (
    <>
      {drawn.map(({ shape, runs }, index) => (
        <Mark key={index} shape={shape} runs={runs} />
      ))}
      {placeLabels(requests, marks, size).map(({ x, y, width, height, far }, index) => {
        const { at, text, tone = 'ink', term } = requests[index];
        const edge = [clamp(at.x, x - width / 2, x + width / 2), clamp(at.y, y - height / 2, y + height / 2)];
        return (
          <g key={index} class={`label tone-${tone}`} data-term={term}>
            {far && <path d={`M${[at.x, at.y, ...edge].map(tenth).join(' ')}`} />}
            <text x={tenth(x)} y={tenth(y + 4.5)}>
              {text}
            </text>
          </g>
        );
      })}
    </>
  );
}
