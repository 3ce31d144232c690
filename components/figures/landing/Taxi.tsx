import type { JSX } from 'preact';
import { CONTROL_TRAVEL, TARMAC } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Toggle } from '../../kit/controls/Toggle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { flag, integer } from '../../kit/figure/fields.ts';
import { Controls, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Scene } from '../../kit/views/Scene.tsx';
import { area, note, path, paths, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { taxi } from './experiments/taxi.ts';
import { GRASS } from './styles.ts';

const FIELDS = { rudder: integer(CONTROL_TRAVEL.least, CONTROL_TRAVEL.greatest, 28), brakes: flag(true) };
const FRAMES_PER_GHOST = 15;
/** In feet: from the centre line to the grass, and to well out of the picture. */
const [EDGE, FAR] = [TARMAC.width / 2, 2000];

const GROUND = [
  [-1, 1].map((side) =>
    area(
      [
        vec(side * EDGE, 0, -FAR),
        vec(side * EDGE, 0, FAR),
        vec(side * FAR, 0, FAR),
        vec(side * FAR, 0, -FAR),
      ],
      { ...GRASS, weight: 'hair' },
    ),
  ),
  segment(vec(0, 0, -FAR), vec(0, 0, FAR), { tone: 'grey', weight: 'hair', dashed: true }),
  note(vec(-EDGE - 20, 0, 0), 'grass', GRASS),
  note(vec(-EDGE + 75, 0, 0), 'runway', { tone: 'grey' }),
];

function formatRudder(steps: number): string {
  return steps === 0 ? 'centred' : `${Math.abs(steps)} ${steps < 0 ? 'left' : 'right'}`;
}

export const declaration = declareFigure({ id: 'taxi', fields: FIELDS, world: 'none' });

export function Taxi({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { rudder, brakes } = figure.state;
  const { track, end, onRunway } = taxi(rudder, brakes);
  const other = taxi(rudder, !brakes);
  const last = track[track.length - 1];
  const outcome = end === 'rolling' ? 'still rolling' : end;
  const status = `After ${formatCount(track.length - 1, 'frame')}, the plane is ${outcome} on the ${onRunway ? 'runway' : 'grass'}.`;
  const places = [track, other.track].map((run) => run.map(({ at }) => at));
  const plane = spitfire(last.at, last.rotation, 56, {
    tone: end === 'wrecked' ? 'red' : 'ink',
    label: outcome,
    side: 'right',
  });
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Scene
        label="The plane’s track along the runway, from above"
        view={{ yaw: -90, tilt: 90 }}
        centre={vec(0, 0, 340)}
        radius={420}
        verticalRadius={240}
        fit={[paths(places), plane]}
        height={340}
        phoneHeight={250}
        axes={false}
        shapes={[
          GROUND,
          path(places[1], {
            tone: 'grey',
            weight: 'fine',
            dashed: true,
            label: brakes ? 'no brakes' : 'with brakes',
            labelAt: places[1].at(-1),
          }),
          path(places[0], { tone: 'blue' }),
          track
            .slice(0, -FRAMES_PER_GHOST)
            .map(
              ({ at, rotation }, frame) =>
                frame % FRAMES_PER_GHOST === 0 && spitfire(at, rotation, 37, { tone: 'grey' }),
            ),
          plane,
        ]}
      />
      <Controls>
        <Slider label="Rudder" {...figure.bind('rudder')} format={formatRudder} />
        <Toggle label="Brakes on" {...figure.bind('brakes')} />
      </Controls>
      <Status>{status}</Status>
    </Figure>
  );
}
