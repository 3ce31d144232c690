import type { JSX } from 'preact';
import { high, SINE_TABLE } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { dot, path, ring } from '../../kit/views/shapes.ts';
import { ONE } from './experiments/attitude.ts';
import { RIGHT_ANGLE, sinesOf } from './experiments/sines.ts';

const FIELDS = { angle: integer(0, 16383, 5285) };
const STEP = 256;
const STEPS_SHOWN = 4;
const TABLE = { tone: 'purple', term: 'table' } as const;
const BETWEEN = { tone: 'gold', term: 'between' } as const;

function degrees(angle: number): number {
  return (90 * angle) / RIGHT_ANGLE;
}

const WAVE = Array.from({ length: 33 }, (_, i) => vec(degrees(8 * i * STEP), SINE_TABLE[8 * i] / ONE));

export const declaration = declareFigure({ id: 'sine-table', fields: FIELDS, world: 'none' });

export function SineTable({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const angle = 4 * figure.state.angle;
  const { exact, table, game } = sinesOf(angle);
  const first = high(angle) - (high(angle) % STEPS_SHOWN);
  const entries = Array.from({ length: STEPS_SHOWN + 1 }, (_, i) => vec(first + i, SINE_TABLE[first + i]));
  const stairs = entries.flatMap((entry, i) => (i ? [vec(entry.x, entries[i - 1].y), entry] : [entry]));
  const slope = Array.from({ length: 64 }, (_, i) => first + (i * STEPS_SHOWN) / 64).map((x) =>
    vec(x, sinesOf(x * STEP).game),
  );
  const readings = [
    { name: 'Exact sine', value: formatNumber(exact, 1) },
    { ...TABLE, name: `Entry ${high(angle)} alone`, value: formatNumber(table) },
    { ...BETWEEN, name: 'Interpolated', value: formatNumber(game) },
  ];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={readings.map(({ name, value }) => `${name}: ${value}.`).join(' ')}
    >
      <Columns widths={[2, 3]}>
        <Chart
          label="A quarter of a sine wave"
          x={{ label: 'Degrees', domain: [0, 90], ticks: [0, 30, 60, 90] }}
          y={{ label: 'The whole table', domain: [0, 1], ticks: [0, 0.5, 1] }}
          height={260}
          phoneHeight={150}
          shapes={[path(WAVE, TABLE), ring(vec(degrees(angle), game / ONE))]}
        />
        <Chart
          label="Five entries of the table, magnified"
          x={{ label: 'Entry', domain: [first, first + STEPS_SHOWN], ticks: entries.map(({ x }) => x) }}
          y={{
            label: 'Inside the ring, in 65536ths',
            domain: [entries[0].y, entries[STEPS_SHOWN].y],
            ticks: [0, 2, 4].map((i) => entries[i].y),
          }}
          height={260}
          phoneHeight={220}
          marker={angle / STEP}
          shapes={[
            path(stairs, {
              ...TABLE,
              weight: 'fine',
              label: 'table alone',
              labelAt: stairs[3],
              side: 'below',
            }),
            path(slope, { ...BETWEEN, label: 'interpolated', labelAt: slope[24], side: 'left' }),
            entries.map((entry) => dot(entry, TABLE)),
            ring(vec(angle / STEP, table), TABLE),
            ring(vec(angle / STEP, game), BETWEEN),
          ]}
        />
      </Columns>
      <Readout readings={readings} />
      <Slider
        label="Angle"
        {...figure.bind('angle')}
        format={(value) => `${formatNumber(degrees(4 * value), 2)}°`}
      />
    </Figure>
  );
}
