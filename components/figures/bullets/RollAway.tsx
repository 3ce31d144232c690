import type { JSX } from 'preact';
import { STRAIGHT_AHEAD } from '../../../engine/game/index.ts';
import { strokesAt } from '../../../engine/questions/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, oneOf } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel, Status } from '../../kit/figure/layout.tsx';
import { useAskingFigure } from '../../kit/figure/use-asking-figure.ts';
import type { FigureProps } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime } from '../../kit/readings.ts';
import { between, lengthOf, minus, plus, turned, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { MapView } from '../../kit/views/MapView.tsx';
import { path, ring, type ShapeList, segment } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { FIRE_AND_PULL_UP } from '../../scenarios/bullets-pull.ts';
import { FIRE_AND_ROLL } from '../../scenarios/bullets-roll.ts';
import { FIRE_AND_FLY_STRAIGHT } from '../../scenarios/bullets-straight.ts';
import { FIRST_SHOT } from './experiments/questions.ts';
import { type FollowedShot, shotStatus } from './experiments/shot.ts';
import { TRAILS, trailShapes } from './trails.ts';

const FIELDS = { manoeuvre: oneOf(['roll', 'pull', 'straight']), frame: integer(1, 55, 30) };
const FLIGHTS = { roll: FIRE_AND_ROLL, pull: FIRE_AND_PULL_UP, straight: FIRE_AND_FLY_STRAIGHT };
const MANOEUVRES = [
  ['roll', 'Roll away'],
  ['pull', 'Pull up'],
  ['straight', 'Fly straight'],
] as const;

const SHOT = { tone: 'blue', term: 'trails', label: 'the shot', side: 'right' } as const;
const STUCK = {
  tone: 'purple',
  term: 'stuck',
  label: 'if stuck to the plane',
  side: 'left',
  dashed: true,
  weight: 'fine',
} as const;

/** The shot's track on the map, beside where it would be if it simply kept ahead of the nose. */
function shotOnMap({ moments, firedAt, endedAt }: FollowedShot, frame: number): ShapeList {
  if (frame < firedAt) return [];
  const { at, ends } = moments[Math.min(frame, endedAt)];
  const middle = between(ends[0], ends[3]);
  const track = segment(moments[firedAt].at, middle, { tone: 'blue', weight: 'hair' });
  if (frame > endedAt) return [track, ring(middle, { tone: 'grey', label: 'ended here', side: 'right' })];
  // A frame's picture is drawn with the attitude that the frame before left.
  const stuck = plus(at, turned(vec(0, 0, lengthOf(minus(middle, at))), moments[frame - 1].rotation));
  return [
    track,
    trailShapes(ends, { weight: 'bold' }),
    ring(middle, { ...SHOT, side: 'above' }),
    segment(at, stuck, { ...STUCK, label: undefined }),
    ring(stuck, STUCK),
  ];
}

export const declaration = declareFigure({
  id: 'roll-away',
  fields: FIELDS,
  world: 'current',
  scenarios: [FIRE_AND_FLY_STRAIGHT, FIRE_AND_PULL_UP, FIRE_AND_ROLL],
});

export function RollAway({ children }: FigureProps): JSX.Element {
  const figure = useAskingFigure(declaration, FIRST_SHOT, ({ manoeuvre }) => FLIGHTS[manoeuvre]);
  const { frame } = figure.state;
  const { input: scenario, answer: shot } = figure;
  const timeline = flight(scenario, figure.world);
  const game = timeline.stateAt(frame);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game) });
  const strokes = strokesAt(timeline, frame);
  const trail = strokes.find(({ line }) => line === TRAILS[0].line)?.stroke;
  const isSmall = trail && frame > shot.firedAt + 3;
  const flown = shot.moments.slice(0, frame + 1).map(({ at }) => at);
  const status = shotStatus(shot, frame);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${status}`}
      lab={{ flight: scenario, position: { frame } }}
      wide
    >
      <Columns widths={[32, 15]}>
        <Panel title="From the cockpit">
          <Canopy
            label="The view from the cockpit"
            screen={game}
            strokes={strokes}
            highlights={TRAILS}
            shapes={[
              isSmall && ring(vec(trail.x, trail.y), SHOT),
              isSmall && ring({ ...STRAIGHT_AHEAD, z: 0 }, { ...STUCK, label: undefined }),
            ]}
          />
        </Panel>
        <Panel title="From above">
          <MapView
            label="A map of the plane and its shot"
            world={figure.world}
            centre={plus(flown[0], vec(-900, 0, 4900))}
            radius={5700}
            height={320}
            phoneHeight={240}
            plane={shot.moments[frame]}
            shapes={[path(flown, { weight: 'fine' }), shotOnMap(shot, frame)]}
          />
        </Panel>
      </Columns>
      <Controls>
        <Scrubber
          {...playback}
          marks={[
            { at: shot.firedAt, label: 'fire' },
            { at: shot.endedAt, label: 'shot ends' },
          ]}
        />
      </Controls>
      <Columns widths={[2, 3]}>
        <Choice label="Fire, then" {...figure.bind('manoeuvre')} options={MANOEUVRES} hideLabel />
        <Status lines={2} phoneLines={2}>
          {status}
        </Status>
      </Columns>
    </Figure>
  );
}
