import { greatest } from 'd3-array';
import type { JSX } from 'preact';
import { Line, STRAIGHT_AHEAD } from '../../../engine/game/index.ts';
import { strokesAt } from '../../../engine/questions/index.ts';
import { pixelsOf } from '../../kit/blank-game.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatFeet } from '../../kit/format.ts';
import { milesPerHour, planeOf } from '../../kit/readings.ts';
import { vec } from '../../kit/vec.ts';
import { Screen } from '../../kit/views/Screen.tsx';
import { note } from '../../kit/views/shapes.ts';
import { UNDER_THE_BRIDGE } from '../../scenarios/machine-bridge.ts';
import { useLoopingFlight } from '../shared/use-looping-flight.ts';
import { BRIDGE_LINES, WEST_TOWER } from './experiments/scene.ts';
import './whole-screen.css';

const FIELDS = { frame: integer(3, 164, 80) };
const UPPER_DIALS = ['airspeed', 'attitude', 'stick', 'climb', 'throttle'];
const LOWER_DIALS = ['altitude', 'compass', 'rudder', 'slip, turn', 'radar'];
const SIGHTS = vec(STRAIGHT_AHEAD.x, STRAIGHT_AHEAD.y);

export const declaration = declareFigure({
  id: 'whole-screen',
  fields: FIELDS,
  world: 'ours',
  scenarios: [UNDER_THE_BRIDGE],
});

function DialNames({ names, row }: { names: string[]; row: string }): JSX.Element {
  return (
    <ul class={row} aria-label={`The ${row} instruments`}>
      {names.map((name) => (
        <li key={name}>{name}</li>
      ))}
    </ul>
  );
}

export function WholeScreen({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const { timeline, game, playback } = useLoopingFlight(figure, UNDER_THE_BRIDGE);
  const strokes = strokesAt(timeline, frame);
  const pixelsIn = (lines: readonly number[]): ReturnType<typeof pixelsOf> =>
    strokes.flatMap(({ line, stroke }) => (lines.includes(line) ? pixelsOf(stroke) : []));
  const bridge = pixelsIn(BRIDGE_LINES);
  const onHorizon = pixelsIn([Line.horizon]).find(({ x }) => x === 140);
  const towerTop = greatest(pixelsIn([WEST_TOWER]), ({ y }) => y);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: ${formatFeet(planeOf(game).at.y)} up, at ${milesPerHour(game.velocityP.z)} mph.`}
      lab={{ flight: UNDER_THE_BRIDGE, position: { frame } }}
    >
      <div class="whole-screen">
        <div>
          <Screen
            label="The whole screen: the view from the cockpit, above the dashboard"
            screen={game}
            highlights={[{ pixels: bridge, term: 'bridge' }]}
            shapes={[
              towerTop && note(towerTop, 'the bridge', { tone: 'orange', term: 'bridge' }),
              note(SIGHTS, 'gun sights', { tone: 'blue', side: 'below' }),
              onHorizon && note(onHorizon, 'horizon', { tone: 'blue' }),
            ]}
          />
          <DialNames row="upper" names={UPPER_DIALS} />
        </div>
        <DialNames row="lower" names={LOWER_DIALS} />
      </div>
      <Scrubber {...playback} />
    </Figure>
  );
}
