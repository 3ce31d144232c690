import type { JSX } from 'preact';
import { ROUTINE_MEASUREMENTS } from '../../../engine/trace/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime } from '../../kit/readings.ts';
import { type Bar, Bars } from '../../kit/views/Bars.tsx';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { flight } from '../../runtime/flights.ts';
import { LAKE_FLIGHT } from '../../scenarios/visibility-lake.ts';
import { cyclesOf, threeWays } from './experiments/work.ts';

const FIELDS = { frame: integer(8, 399, 120) };
const FULL_WIDTH = 1_100_000;

export const declaration = declareFigure({
  id: 'bill',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [LAKE_FLIGHT],
});

export function Bill({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const timeline = flight(LAKE_FLIGHT, figure.world);
  const { noFlags, flags, lists } = threeWays(timeline, frame);
  const game = timeline.stateAt(frame);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game) });
  const bars: Bar[] = [
    { name: 'Every line, with no flags', value: cyclesOf(noFlags), tone: 'grey' },
    { name: 'Every line, with flags', value: cyclesOf(flags), tone: 'purple', term: 'every-line' },
    { name: 'What the game does', value: cyclesOf(lists), tone: 'blue', term: 'two-lists' },
    {
      name: 'A typical whole frame, for scale',
      value: ROUTINE_MEASUREMENTS.MainLoop.cycles,
      term: 'whole-frame',
    },
  ];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={bars.map(({ name, value }) => `${name}: ${value} cycles.`).join(' ')}
      lab={{ flight: LAKE_FLIGHT, position: { frame } }}
      wide
    >
      <Columns>
        <Panel title="From the cockpit">
          <Canopy label="Crossing the lake towards the bridge" screen={game} />
        </Panel>
        <Panel title="Cycles spent on anchors and corners">
          <Bars bars={bars} max={Math.max(FULL_WIDTH, bars[0].value)} />
        </Panel>
      </Columns>
      <Controls>
        <Scrubber {...playback} />
      </Controls>
    </Figure>
  );
}
