import type { JSX } from 'preact';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { CellTable } from '../../kit/views/CellTable.tsx';
import { Chart } from '../../kit/views/Chart.tsx';
import { dot, path } from '../../kit/views/shapes.ts';
import { estimatesOf } from './experiments/estimates.ts';
import { exactOffset } from './experiments/lens.ts';

const ACROSS = 1234;
const FIELDS = { z: integer(4224, 4304, 4253) };
const DISTANCES = Array.from({ length: FIELDS.z.max - FIELDS.z.min + 1 }, (_, step) => FIELDS.z.min + step);
const STAGES = [
  { name: 'Top bytes only', tone: 'purple', term: 'first', weight: 'fine' },
  { name: 'With the rest of x', tone: 'gold', term: 'second', weight: 'fine' },
  { name: 'With the nudge', tone: 'green', term: 'nudge', weight: 'bold' },
] as const;

function exactAt(z: number): number {
  return exactOffset(vec(ACROSS, 0, z)).x;
}

const ERRORS = DISTANCES.map((z) => estimatesOf(ACROSS, z).map((estimate) => vec(z, estimate - exactAt(z))));

export const declaration = declareFigure({ id: 'sawtooth', fields: FIELDS, world: 'none' });

export function Sawtooth({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { z } = figure.state;
  const estimates = estimatesOf(ACROSS, z);
  const errors = ERRORS[z - FIELDS.z.min];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`At ${z} feet the estimates are ${estimates.map((value) => formatNumber(value, 2)).join(', ')}, for a true ${formatNumber(exactAt(z), 2)}.`}
    >
      <Chart
        label="The error of each stage of the division, against the distance"
        x={{
          label: 'Distance ahead, z',
          domain: [FIELDS.z.min, FIELDS.z.max],
          ticks: DISTANCES.filter((at) => at % 16 === 0),
        }}
        y={{ label: 'Error, in pixels', domain: [-0.2, 0.32] }}
        height={280}
        marker={z}
        shapes={STAGES.map(({ name, ...style }, stage) => [
          path(
            ERRORS.map((points) => points[stage]),
            {
              ...style,
              label: name.toLowerCase(),
              labelAt: ERRORS[[48, 47, 64][stage]][stage],
              side: stage === 1 ? 'above' : 'below',
            },
          ),
          dot(errors[stage], style),
        ])}
      />
      <div style={{ '--name-width': '46%' }}>
        <CellTable
          label="Three estimates of one quotient"
          columns={[`256 × ${ACROSS} ÷ ${z}`, 'Pixels', 'Error']}
          format={(value) => formatNumber(value, 3)}
          rows={[
            ...STAGES.map((style, stage) => ({ ...style, cells: [estimates[stage], errors[stage].y] })),
            { name: 'Exact', cells: [exactAt(z), ''] },
          ]}
        />
      </div>
      <Slider label="Distance" {...figure.bind('z')} format={(feet) => `${formatNumber(feet)} ft`} />
    </Figure>
  );
}
