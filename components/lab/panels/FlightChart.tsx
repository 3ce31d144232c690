import type { JSX } from 'preact';
import { vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { path, type Style, segment } from '../../kit/views/shapes.ts';
import { thinOut } from '../../kit/views/thin-out.ts';

interface Props {
  label: string;
  /** Each has a value for every frame. */
  curves: readonly (Style & { values: readonly number[] })[];
  frame: number;
  mark?: { frame: number; label: string };
}

/** Values through a whole flight, with a rule at the frame on show. */
export function FlightChart({ label, curves, frame, mark }: Props): JSX.Element {
  const runs = curves.map(({ values }) => thinOut(values, 600).map(({ x, y }) => vec(x, y)));
  const ys = runs.flat().map(({ y }) => y);
  const least = Math.min(...ys);
  const most = Math.max(least + 1, ...ys);
  return (
    <Chart
      label={`${label} through the flight`}
      height={190}
      x={{ label: 'frame', domain: [0, Math.max(1, curves[0].values.length - 1)] }}
      y={{ label, domain: [least, most] }}
      marker={Math.max(0, frame)}
      shapes={[
        curves.map(({ values: _, ...style }, index) => path(runs[index], style)),
        mark &&
          segment(vec(mark.frame, least), vec(mark.frame, most), {
            tone: 'red',
            dashed: true,
            label: mark.label,
          }),
      ]}
    />
  );
}
