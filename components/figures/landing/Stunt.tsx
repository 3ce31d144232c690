import type { JSX } from 'preact';
import { type Box, middleOf } from '../../../engine/world/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime, planeOf } from '../../kit/readings.ts';
import { minus, plus, times, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { box, paths, type Shape, type Style, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { flight } from '../../runtime/flights.ts';
import { UNDER_THE_BRIDGE } from '../../scenarios/landing-bridge.ts';
import { BRIDGE_LINES, MIDDLE, UNDER } from './experiments/bridge.ts';
import { logOf } from './experiments/log.ts';
import { LOWER_HOLE } from './styles.ts';

const FIELDS = { frame: integer(1, 100, 10) };

const BRIDGE = paths(BRIDGE_LINES, { weight: 'fine' });

function outline(zone: Box, style: Style): Shape {
  return box(middleOf(zone), times(minus(zone.max, zone.min), 0.5), style);
}

export const declaration = declareFigure({
  id: 'stunt',
  fields: FIELDS,
  world: 'ours',
  scenarios: [UNDER_THE_BRIDGE],
});

export function Stunt({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const timeline = flight(UNDER_THE_BRIDGE, figure.world);
  const game = timeline.stateAt(frame);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game) });
  const log = logOf(timeline);
  const { owed, score } = log[frame];
  const { at, rotation } = planeOf(game);
  const route = segment(
    { ...at, z: log[0].at.z },
    { ...at, z: log[FIELDS.frame.max].at.z },
    { tone: 'blue', weight: 'hair' },
  );
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: ${owed} points are owed, and the score is ${score}.`}
      lab={{ flight: UNDER_THE_BRIDGE, position: { frame } }}
      wide
    >
      <Columns widths={[1, 1]}>
        <Panel title="From the cockpit">
          <Canopy label="The view from the cockpit, flying under the bridge" screen={game} />
        </Panel>
        <Panel title="From outside">
          <Scene
            label="The bridge, the box beneath it, and the plane"
            view={{ yaw: -48, tilt: 20 }}
            centre={plus(MIDDLE, vec(0, -40, -600))}
            radius={1060}
            verticalRadius={440}
            fit={[BRIDGE, route]}
            aspect={2}
            axes={false}
            shapes={[
              BRIDGE,
              outline(UNDER, {
                ...LOWER_HOLE,
                weight: owed ? 'bold' : 'fine',
                label: 'the box',
                labelAt: { ...UNDER.max, y: 0 },
                side: 'below',
              }),
              route,
              spitfire(at, rotation, 190),
            ]}
          />
        </Panel>
      </Columns>
      <Readout
        readings={[
          { name: 'In the box', value: owed ? 'yes' : 'no', ...LOWER_HOLE },
          { name: 'Points owed', value: owed },
          { name: 'Score', value: score },
        ]}
      />
      <Scrubber {...playback} marks={[{ at: log.findIndex((entry) => entry.owed), label: 'into the box' }]} />
    </Figure>
  );
}
