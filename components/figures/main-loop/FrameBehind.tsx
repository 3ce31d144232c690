import type { JSX } from 'preact';
import { Line } from '../../../engine/game/index.ts';
import { strokesAt } from '../../../engine/questions/index.ts';
import type { Scenario } from '../../../engine/replay/index.ts';
import { midAir } from '../../../engine/replay/index.ts';
import { pixelsOf } from '../../kit/blank-game.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatNumber } from '../../kit/format.ts';
import { frameTime } from '../../kit/readings.ts';
import { toDegrees } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { paths } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';

const FIELDS = { frame: integer(4, 44, 28) };

const ROLL: Scenario = {
  seed: 1,
  steps: [
    { frames: 4, passes: 60, set: midAir({ x: 19968, y: 500, z: 29600 }) },
    { frames: 42, keys: ['rollRight'] },
  ],
};

export const declaration = declareFigure({ id: 'frame-behind', fields: FIELDS, world: 'current' });

export function FrameBehind({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const timeline = flight(ROLL, figure.world);
  const drawnWith = toDegrees(timeline.stateAt(frame - 1).rotation.z);
  const game = timeline.stateAt(frame);
  const roll = toDegrees(game.rotation.z);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game) });
  // The horizon depends on the attitude alone, so the one for this frame's attitude is the next frame's.
  const halves = strokesAt(timeline, frame + 1)
    .filter(({ line }) => line === Line.horizon)
    .map(({ stroke }) => pixelsOf(stroke));
  const runs = halves.map((pixels) => [pixels[0], pixels[pixels.length - 1]]);
  const degrees = (angle: number): string => `${formatNumber(angle, 1)}°`;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The plane has rolled ${degrees(roll)}, and the picture shows ${degrees(drawnWith)}.`}
      lab={{ flight: ROLL, position: { frame } }}
    >
      <Canopy
        label="The horizon as drawn, and where it would be for the plane's true roll"
        screen={game}
        shapes={[
          paths(runs, {
            tone: 'orange',
            dashed: true,
            term: 'true-horizon',
            label: 'true horizon',
            labelAt: halves[0]?.[halves[0].length >> 1],
            side: 'left',
          }),
        ]}
      />
      <Readout
        readings={[
          { name: 'Roll in the picture', value: degrees(drawnWith) },
          { name: 'Roll in zRotation', value: degrees(roll), tone: 'orange', term: 'true-horizon' },
        ]}
      />
      <Scrubber {...playback} />
    </Figure>
  );
}
