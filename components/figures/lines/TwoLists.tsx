import type { JSX } from 'preact';
import { LINES_PER_PASS } from '../../../engine/game/index.ts';
import { strokesAt } from '../../../engine/questions/index.ts';
import { lineName } from '../../../engine/world/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Columns, More, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime } from '../../kit/readings.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { LineLists } from '../../kit/views/LineLists.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { flight } from '../../runtime/flights.ts';
import { BRIDGE_FLIGHT } from '../../scenarios/lines-bridge.ts';
import { frameField } from './experiments/bridge-flight.ts';
import { DRAWN, ListsMap, NEARLY } from './ListsMap.tsx';

const FIELDS = { frame: frameField(92) };
const CHECKED = { tone: 'orange', term: 'checked' } as const;

export const declaration = declareFigure({
  id: 'lists',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [BRIDGE_FLIGHT],
});

/** The two lists, with lines moving between them as the plane turns. */
export function TwoLists({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const timeline = flight(BRIDGE_FLIGHT, figure.world);
  const before = timeline.stateBefore(frame);
  const game = timeline.stateAt(frame);
  const drawn = [...new Set(strokesAt(timeline, frame).map(({ line }) => line))];
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game) });
  const { linesToShow, linesToHide } = game;
  const checked = before.linesToHide.slice(0, LINES_PER_PASS);
  const passed = checked.filter((line) => linesToShow.includes(line));
  const names = [...new Set(checked.map((line) => lineName(line, figure.world)))].join(', ').toLowerCase();
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: linesToShow has ${linesToShow.length} lines, of which ${drawn.length} are drawn. The queue has ${linesToHide.length}, with line ${linesToHide[0]} at the front.`}
      lab={{ flight: BRIDGE_FLIGHT, position: { frame } }}
      wide
    >
      <Columns>
        <ListsMap
          game={game}
          drawn={drawn}
          marked={checked}
          markStyle={{ ...CHECKED, label: 'checked now' }}
        />
        <Panel>
          <Canopy label="The view from the cockpit" screen={game} />
          <Readout
            readings={[
              { name: 'Drawn', value: drawn.length, ...DRAWN },
              { name: 'Nearly in view', value: linesToShow.length - drawn.length, ...NEARLY },
              { name: 'In the queue', value: linesToHide.length, tone: 'grey', term: 'linesToHide' },
            ]}
          />
          <Status lines={2} phoneLines={2}>
            Checked now: {names} ({passed.length} of {checked.length} passed).
          </Status>
        </Panel>
      </Columns>
      <Scrubber {...playback} />
      <More label="Both lists, line by line">
        <LineLists lists={game} before={before} drawn={drawn} room={[57, 168]} />
      </More>
    </Figure>
  );
}
