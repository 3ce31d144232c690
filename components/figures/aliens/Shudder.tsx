import type { JSX } from 'preact';
import type { Game } from '../../../engine/game/index.ts';
import { EXPLOSION_FRAMES, readPoint } from '../../../engine/game/index.ts';
import { callAt, stateAfter, stateBefore, traceFrame } from '../../../engine/trace/index.ts';
import { lineEnds, linesOfObject } from '../../../engine/world/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatVector } from '../../kit/format.ts';
import { frameTime } from '../../kit/readings.ts';
import { minus, plus, times, type Vec } from '../../kit/vec.ts';
import { CellTable } from '../../kit/views/CellTable.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { arrow, paths } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { ALIEN } from './alien-shapes.ts';
import { FEEDER, FEEDER_POINTS } from './experiments/attack-run.ts';
import { eventsOf } from './experiments/events.ts';
import { killScenario } from './Kill.tsx';

const FIELDS = { frame: integer(1, EXPLOSION_FRAMES, 6) };

/** The alien's lines as the point tables have them, in the plane's axes. */
function bodyIn(game: Game): Vec[][] {
  return linesOfObject(game.world, FEEDER).map((line) =>
    lineEnds(game.world, line).map((point) => readPoint(game, point)),
  );
}

export const declaration = declareFigure({ id: 'shudder', fields: FIELDS, world: 'current' });

export function Shudder({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const scenario = killScenario(figure.world);
  const timeline = flight(scenario, figure.world);
  const position = {
    frame: eventsOf(timeline).hits[0] + figure.state.frame,
    part: 5,
    routine: 'ExplodeAlien',
  } as const;
  const trace = traceFrame(timeline, position.frame);
  const call = callAt(trace, position) ?? trace.root;
  const [before, after] = [stateBefore(trace, call), stateAfter(trace, call)];
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(after), loop: true });
  const corners = FEEDER_POINTS.map((point) => {
    const [from, to] = [readPoint(before, point), readPoint(after, point)];
    return { point, from, to, nudge: minus(to, from), style: { term: `point-${point}` } };
  });
  const middle = times(corners.map(({ from }) => from).reduce(plus), 1 / corners.length);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The corners are nudged by ${corners.map(({ nudge }) => formatVector(nudge)).join(', ')}.`}
      lab={{ flight: scenario, position }}
      wide
    >
      <Columns widths={[3, 2]}>
        <Scene
          label="The alien’s shape before and after it is shaken"
          view={{ yaw: 0, tilt: 14 }}
          centre={middle}
          radius={340}
          verticalRadius={165}
          height={280}
          phoneHeight={200}
          axes={false}
          shapes={[
            paths(bodyIn(before), { tone: 'grey', weight: 'fine', dashed: true }),
            paths(bodyIn(after), ALIEN),
            corners.map(({ point, from, to, style }) =>
              arrow(from, to, { ...style, label: String(point), labelAt: from }),
            ),
          ]}
        />
        <CellTable
          label="How far each point is nudged, in feet"
          columns={['nudge', 'x', 'y', 'z']}
          rows={corners.map(({ point, nudge, style }) => ({
            name: `point ${point}`,
            ...style,
            cells: [nudge.x, nudge.y, nudge.z],
          }))}
        />
      </Columns>
      <Scrubber {...playback} />
    </Figure>
  );
}
