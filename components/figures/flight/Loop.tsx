import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatDegrees, formatFeet, formatNumber } from '../../kit/format.ts';
import { plus, toDegrees, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { path, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { LOOP_FLIGHT } from '../../scenarios/flight-loop.ts';
import { useLoopingFlight } from '../shared/use-looping-flight.ts';
import { type Moment, momentsOf } from './experiments/moments.ts';
import { FROM_A_LITTLE_ABOVE, formatG, LIFT } from './force-arrows.ts';

const FIELDS = { frame: integer(1, 365, 355) };
const FRAMES_PER_GHOST = 40;

/** The frames in which the nose passes the vertical, and the heading jumps by half a turn. */
export function renamingsIn(moments: readonly Moment[]): number[] {
  return moments.flatMap(({ rotation }, frame) =>
    frame > 0 && Math.abs(toDegrees(rotation.y - moments[frame - 1].rotation.y)) > 90 ? frame : [],
  );
}

export const declaration = declareFigure({
  id: 'loop',
  fields: FIELDS,
  world: 'current',
  scenarios: [LOOP_FLIGHT],
});

export function Loop({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const { timeline, game, playback } = useLoopingFlight(figure, LOOP_FLIGHT);
  const moments = momentsOf(timeline);
  const { at, rotation, mph, lift } = moments[frame];
  const [up, down] = renamingsIn(moments);
  const ground = { ...moments[0].at, y: 0 };
  const ghosts = moments.filter((_, index) => index % FRAMES_PER_GHOST === 0);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: ${formatFeet(at.y)} up, at ${mph} mph.`}
      lab={{ flight: LOOP_FLIGHT, position: { frame } }}
      wide
    >
      <Columns widths={[32, 15]}>
        <Panel title="From the cockpit">
          <Canopy label="The view from the cockpit during a loop" screen={game} />
        </Panel>
        <Panel title="From the side">
          <Scene
            label="The path of the loop"
            view={FROM_A_LITTLE_ABOVE}
            centre={plus(ground, vec(0, 930, 750))}
            radius={950}
            verticalRadius={1050}
            height={315}
            phoneHeight={240}
            axes={false}
            shapes={[
              segment(plus(ground, vec(0, 0, -3000)), plus(ground, vec(0, 0, 4500)), {
                tone: 'grey',
                weight: 'fine',
              }),
              path(
                moments.map((moment) => moment.at),
                { tone: 'grey', weight: 'hair' },
              ),
              ghosts.map((ghost) => spitfire(ghost.at, ghost.rotation, 240, { tone: 'grey' })),
              spitfire(at, rotation, 400, { label: 'now', side: 'above' }),
            ]}
          />
        </Panel>
      </Columns>
      <Readout
        readings={[
          { name: 'Speed', value: `${mph} mph` },
          { name: 'Height', value: `${formatNumber(at.y)} ft` },
          { name: 'Lift', value: formatG(lift), ...LIFT },
          { name: 'Pitch', value: formatDegrees(toDegrees(rotation.x)) },
          { name: 'Heading', value: formatDegrees(Math.abs(toDegrees(rotation.y))) },
          { name: 'Roll', value: formatDegrees(Math.abs(toDegrees(rotation.z))) },
        ]}
      />
      <Scrubber
        {...playback}
        marks={[
          { at: up, label: 'straight up' },
          { at: down, label: 'straight down' },
        ]}
      />
    </Figure>
  );
}
