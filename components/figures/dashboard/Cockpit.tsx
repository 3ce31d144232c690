import type { JSX } from 'preact';
import { INSTRUMENTS } from '../../../engine/questions/index.ts';
import { rowOf } from '../../../engine/render/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, oneOf } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import type { Spot } from '../../kit/vec.ts';
import { CellTable, type Row } from '../../kit/views/CellTable.tsx';
import { Screen } from '../../kit/views/Screen.tsx';
import { useLoopingFlight } from '../shared/use-looping-flight.ts';
import { AEROBATICS, LAST_FRAME } from './experiments/aerobatics.ts';
import { ageOf } from './experiments/rota.ts';
import { outline } from './outline.ts';

/** The instruments on the rota, from left to right. The short hand reads the height for both of the altimeter's. */
const DIALS = {
  airspeed: { name: 'Airspeed', note: 'in hundreds of mph' },
  shortHand: { name: 'Altimeter', note: 'height, on two hands' },
  horizon: { name: 'Horizon', note: 'pitch and roll' },
  compass: { name: 'Compass', note: 'where the nose points' },
  stick: { name: 'Stick', note: 'where you have put it' },
  rudder: { name: 'Rudder', note: 'how far it is over' },
  verticalSpeed: { name: 'Climb', note: 'how fast up or down' },
  slip: { name: 'Slip', note: 'skidding sideways' },
  turn: { name: 'Turn', note: 'how fast left or right' },
} as const;
type Dial = keyof typeof DIALS;
const NAMES = Object.keys(DIALS) as [Dial, ...Dial[]];
/** By then the rota has been right round since the plane was put in the air. */
const FIRST_FRAME = 7;
const FIELDS = { frame: integer(FIRST_FRAME, LAST_FRAME, 19), dial: oneOf(NAMES) };

export const declaration = declareFigure({ id: 'cockpit', fields: FIELDS, world: 'current' });

function dialAt({ x, y }: Spot): Dial | undefined {
  return NAMES.find((name) => {
    const [left, right, top, bottom] = INSTRUMENTS[name].box;
    return x >= left && x <= right && rowOf(y) >= top && rowOf(y) <= bottom;
  });
}

export function Cockpit({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame, dial } = figure.state;
  const { game, playback } = useLoopingFlight(figure, AEROBATICS);
  const drawn = (name: Dial): string => {
    const age = ageOf(game, INSTRUMENTS[name].indicator);
    return age ? `${formatCount(age, 'frame')} ago` : 'just now';
  };
  const chosen = { tone: 'orange', term: 'chosen' } as const;
  const rows = NAMES.map(
    (name): Row => ({ ...DIALS[name], ...(name === dial && chosen), cells: [drawn(name)] }),
  );
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${DIALS[dial].name}: read ${drawn(dial)}.`}
      lab={{ flight: AEROBATICS, position: { frame } }}
      wide
    >
      <Columns widths={[4, 3]}>
        <Screen
          label="The view from the cockpit, above the dashboard"
          screen={game}
          shapes={[outline(INSTRUMENTS[dial].box, 0, { ...chosen, weight: 'bold' })]}
          onPick={(_line, pixel) => figure.set({ dial: dialAt(pixel) ?? dial })}
        />
        <Panel>
          <Scrubber {...playback} />
          <CellTable
            label="How old each instrument’s reading is"
            columns={['Instrument', 'Last read']}
            rows={rows}
            picked={DIALS[dial].name}
            onPick={(picked) => figure.set({ dial: NAMES.find((name) => DIALS[name].name === picked) })}
          />
        </Panel>
      </Columns>
    </Figure>
  );
}
