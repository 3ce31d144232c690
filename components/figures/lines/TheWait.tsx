import type { JSX } from 'preact';
import { strokesAt } from '../../../engine/questions/index.ts';
import { LinePicker } from '../../kit/controls/LinePicker.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Columns, More, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatCount } from '../../kit/format.ts';
import { frameTime } from '../../kit/readings.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { LineLists } from '../../kit/views/LineLists.tsx';
import { flight } from '../../runtime/flights.ts';
import { BRIDGE_FLIGHT } from '../../scenarios/lines-bridge.ts';
import { frameField, lineField, lineWithin } from './experiments/bridge-flight.ts';
import { missedStrokes, type Wait } from './experiments/noticing.ts';
import { ListsMap } from './ListsMap.tsx';
import { ListsPicture } from './ListsPicture.tsx';
import { PickerRow } from './PickerRow.tsx';

export const FIELDS = { frame: frameField(138), line: lineField(80) };

interface Props extends FigureProps {
  /** Each takes dozens of frames to work out, so the build does it. */
  waits: readonly Wait[];
}

function describe(line: number, frame: number, place: number, wait: Wait | undefined): string {
  const now = place < 0 ? 'is not in the queue' : `has ${formatCount(place, 'line')} ahead of it`;
  const story = wait
    ? `Line ${line} is ready in frame ${wait.ready} and noticed in frame ${wait.noticed}: a delay of ${formatCount(wait.noticed - wait.ready, 'frame')}.`
    : `Line ${line} is never kept waiting in this flight.`;
  return `${story} In frame ${frame} it ${now}.`;
}

export const declaration = declareFigure({
  id: 'wait',
  fields: FIELDS,
  world: 'ours',
  scenarios: [BRIDGE_FLIGHT],
});

/** One line's way to the front of the queue, and how long it is kept waiting. */
export function TheWait({ waits, children }: Props): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const line = lineWithin(figure.world, figure.state.line);
  const timeline = flight(BRIDGE_FLIGHT, figure.world);
  const game = timeline.stateAt(frame);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game) });
  const wait = waits.find((each) => each.line === line);
  const place = game.linesToHide.indexOf(line);
  const strokes = strokesAt(timeline, frame);
  const missed = place < 0 ? [] : missedStrokes(timeline, line, frame);
  const status = describe(line, frame, place, wait);
  const drawn = strokes.map((stroke) => stroke.line);
  const isLate = wait && frame >= wait.ready && frame < wait.noticed;
  const mark = { tone: isLate ? 'red' : 'orange', term: `line-${line}`, label: `line ${line}` } as const;
  const pick = (picked: number): void => figure.set({ line: picked });
  return (
    <Figure
      of={figure}
      caption={children}
      summary={status}
      lab={{ flight: BRIDGE_FLIGHT, position: { frame, part: 12 }, selection: { kind: 'line', id: line } }}
      wide
    >
      <Columns>
        <Panel>
          <Canopy
            label="The view from the cockpit"
            screen={game}
            strokes={[...strokes, ...missed]}
            highlights={[
              missed.length ? { line, tone: 'red', label: `line ${line} is missing` } : { line, ...mark },
            ]}
          />
          <ListsPicture lists={game} marked={[line]} markStyle={mark} />
        </Panel>
        <ListsMap game={game} drawn={drawn} marked={[line]} markStyle={mark} />
      </Columns>
      <Scrubber {...playback} marks={wait ? [{ at: wait.noticed, label: 'noticed', tone: 'orange' }] : []} />
      <PickerRow>
        <Status lines={2} phoneLines={3}>
          {status}
        </Status>
        <LinePicker lines={waits.map((each) => each.line)} value={line} onChange={pick} />
      </PickerRow>
      <More label="Both lists, line by line">
        <LineLists lists={game} drawn={drawn} selected={[line]} onPick={pick} room={[57, 168]} />
      </More>
    </Figure>
  );
}
