import type { JSX } from 'preact';
import { midAir } from '../../../engine/inspect/mid-air.ts';
import { strokesAt } from '../../../engine/inspect/pixels.ts';
import type { Scenario } from '../../../engine/inspect/scenario.ts';
import { Line } from '../../../engine/world/ids.ts';
import { Scrubber } from '../../controls/Scrubber.tsx';
import { Figure } from '../../figure/Figure.tsx';
import { integer } from '../../figure/fields.ts';
import { type FigureProps, useFigure } from '../../figure/use-figure.ts';
import { usePlayback } from '../../figure/use-playback.ts';
import { flight } from '../../flights.ts';
import { formatNumber } from '../../format.ts';
import { frameTime } from '../../game.ts';
import { pixelsOf } from '../../sandbox.ts';
import { Canopy } from '../../views/Canopy.tsx';
import { Readout } from '../../views/Readout.tsx';
import { paths } from '../../views/shapes.ts';
import { toDegrees } from '../../views/vec.ts';

const FIELDS = { frame: integer(4, 44, 28) };

const ROLL: Scenario = {
  seed: 1,
  steps: [
    { frames: 4, passes: 60, set: midAir({ x: 19968, y: 500, z: 29600 }) },
    { frames: 42, keys: ['rollRight'] },
  ],
};

export function FrameBehind({ children }: FigureProps): JSX.Element {
  const figure = useFigure('frame-behind', FIELDS);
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
