import { sort, sum } from 'd3-array';
import type { JSX } from 'preact';
import type { Spot, Vec } from '../vec.ts';
import type { Shape } from './shapes.ts';

type Runs = readonly (readonly Vec[])[];

const HEAD_LENGTH = 9;

/** A coordinate to a tenth of a pixel, which keeps the HTML small. */
export function tenth(value: number): number {
  return Math.round(value * 10) / 10;
}

function pathData(runs: readonly (readonly Spot[])[], close = ''): string {
  let data = '';
  for (const run of runs) {
    for (let index = 0; index < run.length; index++)
      data += `${index ? ' ' : 'M'}${tenth(run[index].x)} ${tenth(run[index].y)}`;
    data += close;
  }
  return data;
}

function Arrow({ from, to }: { from: Spot; to: Spot }): JSX.Element {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const scale = Math.min(HEAD_LENGTH, length) / length;
  const [dx, dy] = [(to.x - from.x) * scale, (to.y - from.y) * scale];
  const neck = { x: to.x - dx, y: to.y - dy };
  const barbs = [0.4, -0.4].map((side) => ({ x: neck.x + dy * side, y: neck.y - dx * side }));
  return (
    <>
      <path d={pathData([[from, neck]])} />
      <path class="head" d={pathData([[to, ...barbs]], 'Z')} />
    </>
  );
}

/** Faces are painted from the farthest to the nearest. */
function Solid({ faces }: { faces: Runs }): JSX.Element {
  const farthestFirst = sort(faces, (face) => -sum(face, ({ z }) => z) / face.length);
  return (
    <>
      {farthestFirst.map((face, index) => (
        <path key={index} d={pathData([face], 'Z')} />
      ))}
    </>
  );
}

function outline(kind: Shape['kind'], runs: Runs): JSX.Element | null {
  const [from, to] = runs[0];
  if (kind === 'note') return null;
  if (kind === 'arrow') return <Arrow from={from} to={to} />;
  if (kind === 'solid') return <Solid faces={runs} />;
  if (kind === 'dot' || kind === 'ring') {
    return <circle cx={tenth(from.x)} cy={tenth(from.y)} r={kind === 'dot' ? 3 : 6} />;
  }
  return <path d={pathData(runs, kind === 'area' ? 'Z' : '')} />;
}

/** One shape, whose `runs` have been projected into pixels, with z as the depth. */
export function Mark({ shape, runs }: { shape: Shape; runs: Runs }): JSX.Element {
  const { kind, tone = 'ink', weight, dashed, faint, term, onPick } = shape;
  const classes = ['mark', kind, `tone-${tone}`, weight, dashed && 'dashed', faint && 'faint'];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for pointers; figures give the keyboard a control
    <g class={classes.filter(Boolean).join(' ')} data-term={term} onClick={onPick}>
      {outline(kind, runs)}
      {onPick && <path class="reach" d={pathData(runs, 'h0')} />}
    </g>
  );
}
