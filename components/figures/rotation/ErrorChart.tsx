import type { JSX } from 'preact';
import { formatCell } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { dot, note, paths } from '../../kit/views/shapes.ts';
import type { MatrixId } from './experiments/attitude.ts';
import { PLANE_AXES } from './plane-axes.ts';

/** From the top down, in the order in which they are built. Matrix 2 has the same entries as matrix 1. */
const STAGES = [
  { id: 3, name: 'Matrix 3: roll' },
  { id: 4, name: 'Matrix 4: and pitch' },
  { id: 1, name: 'Matrix 1: and heading' },
] as const;
const DOMAIN = [-16, 8] as const;
const ROWS_PER_STAGE = 14;

/** Each entry of each matrix as a pin, as long as its error. */
export function ErrorChart({ errorsIn }: { errorsIn: (id: MatrixId) => readonly number[] }): JSX.Element {
  const shapes = STAGES.map(({ id, name }, stage) => {
    const top = -stage * ROWS_PER_STAGE;
    const heads = errorsIn(id).map((error, entry) => vec(error, top - entry));
    return [
      note(vec(DOMAIN[0], top + 2), name, { side: 'right' }),
      PLANE_AXES.map(({ tone, term }, row) => {
        const own = heads.slice(3 * row, 3 * row + 3);
        const stems = own.map((head) => [vec(0, head.y), head]);
        return [paths(stems, { tone, term }), own.map((head) => dot(head, { tone, term, weight: 'hair' }))];
      }),
    ];
  });
  return (
    <Chart
      label="The error in each entry of the three matrices"
      height={320}
      phoneHeight={280}
      x={{
        label: 'error, in 65536ths',
        domain: DOMAIN,
        ticks: [-15, -10, -5, 0, 5],
        format: (error) => (error ? formatCell(error) : 'exact'),
      }}
      y={{ label: '', domain: [4 - STAGES.length * ROWS_PER_STAGE, 1], ticks: [] }}
      marker={0}
      shapes={shapes}
    />
  );
}
