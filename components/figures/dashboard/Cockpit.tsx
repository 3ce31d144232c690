import type { JSX } from 'preact';
import {
  INSTRUMENTS,
  type InstrumentName,
  instrumentAt,
  readingOf,
} from '../../../engine/questions/index.ts';
import { rowOf } from '../../../engine/render/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { Select } from '../../kit/controls/Select.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, oneOf } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatCount } from '../../kit/format.ts';
import { frameTime } from '../../kit/readings.ts';
import { Screen } from '../../kit/views/Screen.tsx';
import { flight } from '../../runtime/flights.ts';
import { AEROBATICS, LAST_FRAME } from './experiments/aerobatics.ts';
import { outline } from './outline.ts';

/** Those that the flight moves. */
const NAMES = [
  'airspeed',
  'longHand',
  'shortHand',
  'horizon',
  'compass',
  'stick',
  'rudder',
  'verticalSpeed',
  'slip',
  'turn',
  'throttle',
] as const satisfies InstrumentName[];
const FIELDS = { frame: integer(2, LAST_FRAME, 19), dial: oneOf(NAMES) };

export const declaration = declareFigure({ id: 'cockpit', fields: FIELDS, world: 'quoted' });

export function Cockpit({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame, dial } = figure.state;
  const timeline = flight(AEROBATICS, figure.world);
  const game = timeline.stateAt(frame);
  const playback = usePlayback(figure, 'frame', {
    ...FIELDS.frame,
    pause: frameTime(game),
    loop: true,
    autoplay: true,
  });
  const { title, box, age } = readingOf(timeline, frame, dial);
  const status = `${title}: ${age ? `${formatCount(age, 'frame')} old` : 'up to date'}.`;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${status}`}
      lab={{ flight: AEROBATICS, position: { frame } }}
    >
      <Screen
        label="The view from the cockpit, above the dashboard"
        screen={game}
        shapes={[outline(box, 0, { tone: 'orange', term: 'chosen' })]}
        onPick={(_line, { x, y }) => {
          const picked = instrumentAt(game, x, rowOf(y));
          figure.set({ dial: NAMES.find((name) => name === picked) ?? dial });
        }}
      />
      <Status phoneLines={1}>{status}</Status>
      <Scrubber {...playback} />
      <Select
        label="Instrument"
        {...figure.bind('dial')}
        options={NAMES.map((name) => [name, INSTRUMENTS[name].title] as const)}
      />
    </Figure>
  );
}
