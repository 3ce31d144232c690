import type { JSX } from 'preact';
import { LONGEST_OFFSET, mapAxes, STRAIGHT_AHEAD } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { minus, ORIGIN, type Vec, vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { area, dot, ring, segment } from '../../kit/views/shapes.ts';
import { projected } from './experiments/fate.ts';
import { exactOffset } from './experiments/lens.ts';

const FIELDS = { z: integer(1, 40, 10) };
const LIMIT = [ORIGIN, vec(LONGEST_OFFSET, 0), vec(LONGEST_OFFSET, LONGEST_OFFSET), vec(0, LONGEST_OFFSET)];
const CAPPED = { tone: 'red', term: 'capped' } as const;
const HALVED = { tone: 'blue', term: 'halved' } as const;

function formatOffset({ x, y }: Vec): string {
  return `${Math.round(x)}, ${Math.round(y)}`;
}

export const declaration = declareFigure({ id: 'leash', fields: FIELDS, world: 'none' });

export function Leash({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const point = vec(1000, 250, figure.state.z);
  const exact = exactOffset(point);
  const capped = mapAxes(exact, (offset) => Math.min(offset, LONGEST_OFFSET));
  const halved = minus(projected(point), { ...STRAIGHT_AHEAD, z: 0 });
  const tooFar = exact.x > LONGEST_OFFSET;
  const readings = [
    { name: 'Exact', value: formatOffset(exact) },
    { ...CAPPED, name: 'If capped', value: formatOffset(capped) },
    { ...HALVED, name: 'In the game', value: formatOffset(halved) },
  ];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={readings.map(({ name, value }) => `${name}: ${value}.`).join(' ')}
    >
      <Chart
        label="Where a point almost beside the pilot lands"
        x={{ label: 'Columns right of straight ahead', domain: [0, 32000], ticks: [0, 10000, 20000, 30000] }}
        y={{ label: 'Rows above straight ahead', domain: [0, 18000] }}
        height={330}
        phoneHeight={260}
        shapes={[
          area(LIMIT, {
            tone: 'grey',
            weight: 'hair',
            label: 'within the limit',
            labelAt: vec(6200, LONGEST_OFFSET),
            side: 'below',
          }),
          segment(ORIGIN, vec(32000, 16000), { weight: 'fine', dashed: true }),
          tooFar && [
            segment(ORIGIN, capped, { ...CAPPED, weight: 'fine' }),
            dot(capped, { ...CAPPED, label: 'if capped', side: 'right' }),
          ],
          segment(ORIGIN, halved, HALVED),
          dot(halved, { ...HALVED, label: 'in the game', side: 'below' }),
          exact.x <= 32000 && ring(exact, { label: 'exact' }),
        ]}
      />
      <Readout readings={readings} />
      <Slider label="Distance ahead" {...figure.bind('z')} format={(feet) => `${formatNumber(feet)} ft`} />
    </Figure>
  );
}
