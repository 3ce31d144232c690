import type { JSX } from 'preact';
import { clipLine } from '../../../engine/game/index.ts';
import type { DrawnStroke, LineStroke } from '../../../engine/questions/index.ts';
import { screenOf } from '../../kit/blank-game.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatCount } from '../../kit/format.ts';
import { frameTime } from '../../kit/readings.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { flight } from '../../runtime/flights.ts';
import { RUNWAY_PASS } from '../../scenarios/projection-runway.ts';
import { drawnAt, passFields } from './runway-pass.ts';

const FIELDS = passFields(72);

/** The same line, from a clipper that has been told that every point is in front. */
function joined(drawn: DrawnStroke): LineStroke[] {
  const [start, end] = drawn.ends.map((point) => ({ ...point, behind: false }));
  const stroke = clipLine(start, end, drawn.stroke.horizon);
  return stroke ? [{ line: drawn.line, stroke }] : [];
}

export const declaration = declareFigure({
  id: 'join-the-dots',
  fields: FIELDS,
  world: 'current',
  scenarios: [RUNWAY_PASS],
});

export function JoinTheDots({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const timeline = flight(RUNWAY_PASS, figure.world);
  const game = timeline.stateAt(frame);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game) });
  const { strokes, passing } = drawnAt(timeline, frame);
  const naive = strokes.flatMap(joined);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. Without the rule, ${formatCount(passing.length, 'line')} would be drawn the wrong way.`}
      lab={{ flight: RUNWAY_PASS, position: { frame, part: 13 } }}
      wide
    >
      <Columns widths={[1, 1]}>
        <Panel title="Joining the dots">
          <Canopy
            label="The view if the sign of z is ignored"
            screen={screenOf(naive.map(({ stroke }) => stroke))}
            strokes={naive}
            highlights={passing.map((line) => ({ ...line, tone: 'red', term: 'joined' }))}
          />
        </Panel>
        <Panel title="Heading away from the ghost">
          <Canopy
            label="The view as the game draws it"
            screen={game}
            strokes={strokes}
            highlights={passing}
          />
        </Panel>
      </Columns>
      <Scrubber {...playback} />
    </Figure>
  );
}
