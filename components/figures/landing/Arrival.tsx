import type { JSX } from 'preact';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount, formatDegrees, formatSink } from '../../kit/format.ts';
import { toAngle, vec } from '../../kit/vec.ts';
import { Chart, series } from '../../kit/views/Chart.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { area, arrow, dot } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { ARRIVAL, arrive } from './experiments/arrival.ts';
import { TOUCH } from './styles.ts';

const FIELDS = { sink: integer(0, 260, 190), bank: integer(0, 180, 30) };

const TOUCHING = area([vec(0, -1), vec(0, 0), vec(ARRIVAL.frames, 0), vec(ARRIVAL.frames, -1)], {
  tone: 'grey',
  weight: 'hair',
  term: 'last-foot',
});

export const declaration = declareFigure({ id: 'arrival', fields: FIELDS, world: 'none' });

export function Arrival({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { sink, bank } = figure.state;
  const { heights, touches, end } = arrive(sink, bank);
  const last = heights.length - 1;
  const count = formatCount(touches.length, 'touch', 'touches');
  const status = {
    settled: `The plane is down after ${count}, at speeds of ${touches.map(({ impact }) => impact).join(', ')}.`,
    bouncing: `The plane is still bouncing after ${count}.`,
    wrecked: touches.length
      ? `The plane survives ${count}, and is wrecked by the next.`
      : 'The plane is wrecked.',
  }[end];
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Columns widths={[1, 2]}>
        <Panel title="Arriving, from behind">
          <Scene
            label="The plane as it meets the runway"
            view={{ yaw: 0, tilt: 12 }}
            centre={vec(0, -2, 0)}
            radius={24}
            height={230}
            phoneHeight={130}
            axes={false}
            shapes={[
              spitfire(vec(0, 0, 0), vec(0, 0, toAngle(bank)), 37, {
                tone: end === 'wrecked' ? 'red' : 'ink',
              }),
              sink > 0 && arrow(vec(0, 0, 0), vec(0, (-22 * sink) / FIELDS.sink.max, 0), TOUCH),
            ]}
          />
        </Panel>
        <Panel title="What follows">
          <Chart
            label="The height of the wheels in each frame, with every touch marked"
            height={230}
            phoneHeight={200}
            x={{ label: 'frame', domain: [0, ARRIVAL.frames] }}
            y={{ label: 'feet off the runway', domain: [-1, 3], ticks: [0, 1, 2, 3] }}
            shapes={[
              TOUCHING,
              series(heights, { tone: 'blue' }),
              touches.map(({ frame }) => dot(vec(frame, heights[frame]), TOUCH)),
              end === 'wrecked' &&
                dot(vec(last, heights[last]), {
                  tone: 'red',
                  weight: 'bold',
                  label: 'wrecked',
                  side: 'right',
                }),
              end === 'settled' && dot(vec(last, heights[last]), { label: 'down', side: 'right' }),
            ]}
          />
        </Panel>
      </Columns>
      <Controls>
        <Slider label="Sink" {...figure.bind('sink')} format={formatSink} tone="orange" />
        <Slider label="Bank" {...figure.bind('bank')} format={formatDegrees} />
      </Controls>
      <Status>{status}</Status>
    </Figure>
  );
}
