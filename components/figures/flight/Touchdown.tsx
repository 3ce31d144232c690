import { range } from 'd3-array';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Toggle } from '../../kit/controls/Toggle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { flag, integer } from '../../kit/figure/fields.ts';
import { Controls, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatSink } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Chart, series } from '../../kit/views/Chart.tsx';
import { dot, ring } from '../../kit/views/shapes.ts';
import { lowerWheels, planeAt, rebound, TUNNEL } from './experiments/tunnel.ts';

const FIELDS = { impact: integer(0, 340, 140), wheels: flag(false) };
const SURFACES = [
  { name: 'runway', tone: 'ink', place: TUNNEL },
  { name: 'grass', tone: 'green', place: { ...TUNNEL, x: TUNNEL.x - 2000 } },
] as const;

/** On the runway and then on grass, the rebound from each impact, up to the first that is a crash. */
export function reboundsOf(wheels: boolean): number[][] {
  return SURFACES.map(({ place }) => {
    const game = planeAt(place);
    if (wheels) lowerWheels(game);
    return range(FIELDS.impact.max + 1).flatMap((impact) => rebound(game, impact) ?? []);
  });
}

export const declaration = declareFigure({ id: 'touchdown', fields: FIELDS, world: 'none' });

export function Touchdown({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { impact, wheels } = figure.state;
  const curves = useMemo(() => reboundsOf(wheels), [wheels]);
  const [runway, grass] = curves.map((curve) =>
    impact < curve.length ? `bounces at ${curve[impact]}` : 'crashes',
  );
  const status = `Coming down at ${impact}, the plane ${runway} on the runway, and ${grass} on grass.`;
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Chart
        label="The speed of the bounce against the speed of the impact"
        height={300}
        x={{ label: 'speed downwards, before', domain: [0, FIELDS.impact.max] }}
        y={{ label: 'speed upwards, after', domain: [0, 450], ticks: [0, 128, 256, 384] }}
        marker={impact}
        shapes={SURFACES.map(({ name, tone }, index) => {
          const curve = curves[index];
          const last = curve.length - 1;
          const side = index ? 'below' : 'above';
          return [
            series(curve, { tone, term: name, label: name, labelAt: vec(100, curve[100]), side }),
            dot(vec(last, curve[last]), {
              tone: 'red',
              label: `crash from ${curve.length}`,
              side: wheels ? 'right' : index ? 'above' : 'below',
            }),
            impact <= last && ring(vec(impact, curve[impact]), { tone }),
          ];
        })}
      />
      <Controls>
        <Slider label="Impact" {...figure.bind('impact')} format={formatSink} />
        <Toggle label="Wheels down" {...figure.bind('wheels')} />
      </Controls>
      <Status lines={2} phoneLines={2}>
        {status}
      </Status>
    </Figure>
  );
}
