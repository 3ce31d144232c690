import type { JSX } from 'preact';
import { Line } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import { strokesAt } from '../../../engine/questions/index.ts';
import type { Timeline } from '../../../engine/replay/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, More, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime } from '../../kit/readings.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { LineLists, type Lists } from '../../kit/views/LineLists.tsx';
import { flight } from '../../runtime/flights.ts';
import { SHOTS_FLIGHT } from '../../scenarios/lines-shots.ts';
import { ListsPicture } from './ListsPicture.tsx';

const FIELDS = { frame: integer(10, 179, 74) };
const TRAILS = [Line.leftTrail, Line.rightTrail];

const STANDINGS = {
  neither: 'are in neither list. Only firing will bring them back.',
  shortlist: 'are on the shortlist, because a shot is in the air.',
  queue: 'are in the queue, waiting to be thrown away.',
  both: 'are in both lists: once for this shot, and once for the last.',
};
type Standing = keyof typeof STANDINGS;

function standingOf({ linesToShow, linesToHide }: Lists): Standing {
  const isQueued = linesToHide.includes(Line.leftTrail);
  if (linesToShow.includes(Line.leftTrail)) return isQueued ? 'both' : 'shortlist';
  return isQueued ? 'queue' : 'neither';
}

/** The frames in which the trails' standing changes. */
export const changesOf = memo((timeline: Timeline) =>
  Array.from(timeline.play(FIELDS.frame.min), ({ frame, game }) => ({
    frame,
    standing: standingOf(game),
  })).filter(({ standing }, index, all) => index > 0 && standing !== all[index - 1].standing),
);

export const declaration = declareFigure({
  id: 'trails',
  fields: FIELDS,
  world: 'ours',
  scenarios: [SHOTS_FLIGHT],
});

/** Lines 60 and 61, which can be in either list, both or neither. */
export function TheTrails({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const timeline = flight(SHOTS_FLIGHT, figure.world);
  const game = timeline.stateAt(frame);
  const strokes = strokesAt(timeline, frame);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game) });
  const status = `Lines 60 and 61 ${STANDINGS[standingOf(game)]}`;
  // One mark for each standing, at a time when it is well clear of the others.
  const changes = changesOf(timeline);
  const marks = [changes[0], changes[2], changes[4], changes[5]].map((change) => ({
    at: change.frame,
    label: change.standing,
  }));
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${status}`}
      lab={{ flight: SHOTS_FLIGHT, position: { frame }, selection: { kind: 'line', id: Line.leftTrail } }}
      wide
    >
      <Columns>
        <Panel>
          <Canopy
            label="The view from the cockpit, firing over the bridge"
            screen={game}
            strokes={strokes}
            highlights={TRAILS.map((line, index) => ({
              line,
              label: `line ${line}`,
              side: index ? 'right' : 'left',
            }))}
          />
          <Scrubber {...playback} marks={marks} />
        </Panel>
        <Panel>
          <ListsPicture lists={game} marked={TRAILS} markStyle={{ tone: 'orange', label: '60 and 61' }} />
          <Status lines={2} phoneLines={2}>
            {status}
          </Status>
        </Panel>
      </Columns>
      <More label="Both lists, line by line">
        <LineLists lists={game} drawn={strokes.map(({ line }) => line)} selected={TRAILS} room={[61, 154]} />
      </More>
    </Figure>
  );
}
