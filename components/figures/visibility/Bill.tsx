import type { JSX } from 'preact';
import { ROUTINE_MEASUREMENTS } from '../../../engine/inspect/measurements.ts';
import { Scrubber } from '../../controls/Scrubber.tsx';
import { Figure } from '../../figure/Figure.tsx';
import { integer } from '../../figure/fields.ts';
import { Columns, Controls, Panel } from '../../figure/layout.tsx';
import { type FigureProps, useFigure } from '../../figure/use-figure.ts';
import { usePlayback } from '../../figure/use-playback.ts';
import { flight } from '../../flights.ts';
import { frameTime } from '../../game.ts';
import { type Bar, Bars } from '../../views/Bars.tsx';
import { Canopy } from '../../views/Canopy.tsx';
import { cyclesOf, threeWays } from './work.ts';

export const LAKE = { flight: 'visibility-lake', frame: 120 };
const FIELDS = { frame: integer(8, 399, LAKE.frame) };
const FULL_WIDTH = 1_100_000;

export function Bill({ children }: FigureProps): JSX.Element {
  const figure = useFigure('bill', FIELDS);
  const { frame } = figure.state;
  const timeline = flight(LAKE.flight, figure.world);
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
      lab={{ flight: LAKE.flight, position: { frame } }}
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
