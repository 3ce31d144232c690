import type { JSX } from 'preact';
import { memo } from '../../../engine/memo.ts';
import { strokesAt } from '../../../engine/questions/pixels.ts';
import type { Timeline } from '../../../engine/replay/timeline.ts';
import { LinePicker } from '../../kit/controls/LinePicker.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Columns, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatCount } from '../../kit/format.ts';
import { frameTime } from '../../kit/readings.ts';
import { type Vec, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Chart } from '../../kit/views/Chart.tsx';
import { LineLists } from '../../kit/views/LineLists.tsx';
import { area, paths, type ShapeList } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { BRIDGE_FLIGHT } from '../../scenarios/lines-bridge.ts';
import { FIRST_FRAME, frameField, LAST_FRAME, lineField, lineWithin } from './experiments/bridge-flight.ts';
import { missedStrokes, type Wait } from './experiments/noticing.ts';
import { PickerRow } from './PickerRow.tsx';

export const FIELDS = { frame: frameField(138), line: lineField(80) };
const LONGEST_QUEUE = 193;

interface Props extends FigureProps {
  /** Each takes dozens of frames to work out, so the build does it. */
  waits: readonly Wait[];
}

const queuesOf = memo((timeline: Timeline) =>
  Array.from(timeline.play(), ({ game }) => game.linesToHide.slice()),
);

/** A line's place in the queue, with a separate run for each trip from the back to the front. */
function tripsOf(queues: readonly number[][], line: number): Vec[][] {
  const trips: Vec[][] = [];
  for (let frame = FIRST_FRAME, last = -1; frame <= LAST_FRAME; frame++) {
    const place = queues[frame].indexOf(line);
    if (place > last) trips.push([]);
    if (place >= 0) trips[trips.length - 1].push(vec(frame, place));
    last = place;
  }
  return trips;
}

function waitShapes({ ready, noticed }: Wait): ShapeList {
  const corners = [vec(ready, 0), vec(noticed, 0), vec(noticed, LONGEST_QUEUE), vec(ready, LONGEST_QUEUE)];
  const label = `waits ${formatCount(noticed - ready, 'frame')}`;
  return [area(corners, { tone: 'red', term: 'wait', label, labelAt: vec(noticed, 165), side: 'right' })];
}

function describe(line: number, frame: number, place: number, wait: Wait | undefined): string {
  const now = place < 0 ? 'is not in the queue' : `has ${formatCount(place, 'line')} ahead of it`;
  const story = wait
    ? `Line ${line} is ready in frame ${wait.ready} and noticed in frame ${wait.noticed}: a delay of ${formatCount(wait.noticed - wait.ready, 'frame')}.`
    : `Line ${line} never moves to linesToShow in this flight.`;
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
        <Canopy
          label="The view from the cockpit"
          screen={game}
          strokes={[...strokes, ...missed]}
          highlights={[
            missed.length
              ? { line, tone: 'red', label: `line ${line} is missing` }
              : { line, label: `line ${line}` },
          ]}
        />
        <Chart
          label={`The place of line ${line} in the queue, frame by frame`}
          x={{ label: 'frame', domain: [FIRST_FRAME, LAST_FRAME] }}
          y={{ label: `lines ahead of line ${line}`, domain: [0, LONGEST_QUEUE] }}
          shapes={[
            wait && waitShapes(wait),
            paths(tripsOf(queuesOf(timeline), line), { tone: 'orange', term: `line-${line}` }),
          ]}
          marker={frame}
          height={235}
          phoneHeight={170}
        />
      </Columns>
      <Scrubber {...playback} marks={wait ? [{ at: wait.noticed, label: 'noticed', tone: 'orange' }] : []} />
      <PickerRow>
        <Status lines={2} phoneLines={3}>
          {status}
        </Status>
        <LinePicker lines={waits.map((each) => each.line)} value={line} onChange={pick} />
      </PickerRow>
      <LineLists
        lists={game}
        drawn={strokes.map((stroke) => stroke.line)}
        selected={[line]}
        onPick={pick}
        room={[57, 168]}
      />
    </Figure>
  );
}
