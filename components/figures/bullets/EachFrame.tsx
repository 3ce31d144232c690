import type { JSX } from 'preact';
import { CELL, Line, readObject, readPoint } from '../../../engine/game/index.ts';
import type { Scenario, Timeline } from '../../../engine/replay/index.ts';
import { AXES } from '../../../engine/world/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, oneOf } from '../../kit/figure/fields.ts';
import { Columns, Panel, Status } from '../../kit/figure/layout.tsx';
import { useAskingFigure } from '../../kit/figure/use-asking-figure.ts';
import type { FigureProps } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { viewpoint } from '../../kit/figure/viewpoint.ts';
import { between, plus, type Vec, vec } from '../../kit/vec.ts';
import { CellTable, type Row } from '../../kit/views/CellTable.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { area, box, grid, ring, type ShapeList, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { flight } from '../../runtime/flights.ts';
import { aimedScenario, FIRING_FRAME, FIRING_PLACE } from './experiments/aimed-shot.ts';
import { FIRST_SHOT } from './experiments/questions.ts';
import { type FollowedShot, moveIn, shotStatus } from './experiments/shot.ts';
import { ENDS, trailShapes, VELOCITY } from './trails.ts';

const LEVEL = { pitch: 1, heading: 0, roll: 0, speed: 21 };
const FLIGHTS = {
  level: aimedScenario(LEVEL),
  pull: aimedScenario(LEVEL, [{ frames: 8 }, { frames: 16, keys: ['climb'] }, { frames: 31 }]),
  dive: aimedScenario({ ...LEVEL, pitch: -28 }),
} satisfies Record<string, Scenario>;
const OPTIONS = [
  ['level', 'Level'],
  ['pull', 'Pulling up'],
  ['dive', 'Diving'],
] as const;
const FIELDS = {
  flying: oneOf(['level', 'pull', 'dive']),
  frame: integer(FIRING_FRAME, 55, 28),
  ...viewpoint({ yaw: -72, tilt: 14 }),
};

const GROUND = vec(FIRING_PLACE.x, 0, FIRING_PLACE.z + 1000);
const GROUND_REACH = 10000;
const GROUND_CORNERS = [vec(-1, 0, -1), vec(1, 0, -1), vec(1, 0, 1), vec(-1, 0, 1)].map(({ x, z }) =>
  plus(GROUND, vec(x * GROUND_REACH, 0, z * GROUND_REACH)),
);

function shotShapes({ moments, firedAt, endedAt }: FollowedShot, frame: number, range: number): ShapeList {
  const { at, rotation } = moments[frame];
  const { ends } = moments[Math.min(frame, endedAt)];
  const middle = between(ends[0], ends[3]);
  const below = (place: Vec): Vec => vec(place.x, 0, place.z);
  const isOver = frame >= endedAt;
  return [
    area(GROUND_CORNERS, {
      tone: 'grey',
      faint: true,
      term: 'ground',
      label: 'the ground',
      labelAt: GROUND_CORNERS[1],
    }),
    grid(GROUND, GROUND_REACH / 4, 4, { term: 'ground' }),
    // The range is tested with the attitude that the frame before left.
    box(
      at,
      vec(range, range, range),
      { tone: 'gold', term: 'range', label: 'the range' },
      moments[frame - 1].rotation,
    ),
    [at, middle].map((place) => segment(place, below(place), { tone: 'grey', weight: 'hair', dashed: true })),
    segment(moments[firedAt].at, middle, { tone: 'blue', weight: 'hair' }),
    spitfire(at, rotation, range / 3),
    trailShapes(ends, { weight: 'bold' }),
    ring(middle, { tone: isOver ? 'red' : 'blue', term: 'trails', label: isOver ? 'ended' : 'the shot' }),
  ];
}

/** The left trail's cells, before and after one call of UpdateBullets. */
function rowsOf(timeline: Timeline, frame: number): Row[] {
  const { before, after } = moveIn(timeline, frame);
  const ends = ENDS.slice(0, 2).flatMap(({ name, object, point, tone, term }): Row[] => {
    const [old, now] = [readObject(before, object), readObject(after, object)];
    const isPlaced = after.objectStatus[object] >= 128;
    return [
      {
        name: `object ${object}`,
        note: `${name}, on the map`,
        tone,
        term,
        cells: AXES.map((axis) => ({ value: now[axis], old: old[axis], written: true })),
      },
      {
        name: `point ${point}`,
        note: 'in camera space',
        tone,
        term,
        cells: AXES.map((axis) => ({ value: isPlaced ? after.point[axis][point] : undefined })),
      },
    ];
  });
  return [
    {
      name: 'point 228',
      note: 'velocity',
      ...VELOCITY,
      cells: Object.values(readPoint(after, ENDS[0].velocity)),
    },
    ...ends,
  ];
}

export const declaration = declareFigure({ id: 'each-frame', fields: FIELDS, world: 'none' });

export function EachFrame({ children }: FigureProps): JSX.Element {
  const figure = useAskingFigure(declaration, FIRST_SHOT, ({ flying }) => FLIGHTS[flying]);
  const { input: scenario, answer: shot } = figure;
  const timeline = flight(scenario, figure.world);
  const frame = Math.min(figure.state.frame, shot.endedAt);
  const playback = usePlayback(figure, 'frame', {
    min: FIRING_FRAME,
    max: shot.endedAt,
    pause: shot.moments[frame].milliseconds,
  });
  const status = shotStatus(shot, frame);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={status}
      lab={{ flight: scenario, position: { frame, part: 3, routine: 'UpdateBullets' } }}
      wide
    >
      <Columns widths={[4, 3]}>
        <Panel>
          <Scene
            label="The shot inside the cube of its range, above the ground"
            shapes={shotShapes(shot, frame, figure.world.maxLineDistance[Line.leftTrail] * CELL)}
            centre={plus(FIRING_PLACE, vec(0, 0, 1000))}
            radius={13500}
            verticalRadius={13000}
            height={360}
            phoneHeight={290}
            view={figure.state}
            onTurn={figure.set}
            axes={false}
          />
          <Scrubber {...playback} />
        </Panel>
        <Panel>
          <Choice label="Flying" {...figure.bind('flying')} options={OPTIONS} hideLabel />
          <Status lines={2} phoneLines={2}>
            {status}
          </Status>
          <CellTable
            label="The left trail after this frame’s move"
            columns={['Row', 'x', 'y', 'z']}
            rows={rowsOf(timeline, frame)}
          />
        </Panel>
      </Columns>
    </Figure>
  );
}
