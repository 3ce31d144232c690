import type { JSX } from 'preact';
import { FULL_TANK } from '../../../engine/game/index.ts';
import type { Scenario } from '../../../engine/replay/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatNumber } from '../../kit/format.ts';
import { SHORTEST_FRAME_MS } from '../../kit/readings.ts';
import { plus, toDegrees, turned, vec } from '../../kit/vec.ts';
import { Chart, series } from '../../kit/views/Chart.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { dot, paths, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { flight } from '../../runtime/flights.ts';
import { type Moment, momentsOf } from './experiments/moments.ts';
import { FROM_THE_SIDE, formatG, LIFT } from './force-arrows.ts';

const FIELDS = { frame: integer(0, 410, 104) };

/** Starts the engine, lets off the brakes, and holds the throttle key. */
export const TAKE_OFF: Scenario = {
  seed: 1,
  steps: [
    { frames: 1, keys: ['engine', 'brakes'], set: { fuelLevel: FULL_TANK } },
    { frames: FIELDS.frame.max, keys: ['throttleUp'] },
  ],
};

/** The first frame with the tail clear of the ground, and the first with the wheels clear. */
export function milestonesOf(moments: readonly Moment[]): { tailUp: number; airborne: number } {
  return {
    tailUp: moments.findIndex(({ rotation }) => toDegrees(rotation.x) < 9.5),
    airborne: moments.findIndex(({ onGround }) => !onGround),
  };
}

/** Where our model’s wheels are, in feet from the pilot, and how high that leaves the cockpit. */
const [WHEEL, HIP, EYE_HEIGHT] = [vec(0, -5.4, 4), vec(0, -3, 3), 5];
const MARK_SPACING = 20;

export const declaration = declareFigure({ id: 'take-off', fields: FIELDS, world: 'none' });

export function TakeOff({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: SHORTEST_FRAME_MS });
  const { frame } = figure.state;
  const moments = momentsOf(flight(TAKE_OFF, figure.world));
  const { at, rotation, mph, lift } = moments[frame];
  const pitches = moments.map((moment) => toDegrees(moment.rotation.x));
  const { tailUp, airborne } = milestonesOf(moments);
  const eye = vec(0, EYE_HEIGHT + Math.floor(at.y) - Math.floor(moments[0].at.y), 0);
  const [wheel, hip] = [WHEEL, HIP].map((part) => plus(eye, turned(part, rotation)));
  const marks = [-3, -2, -1, 0, 1, 2, 3, 4].map((index) => index * MARK_SPACING - (at.z % MARK_SPACING));
  const pitch = `${formatNumber(pitches[frame], 1)}°`;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: ${mph} mph, with the nose ${pitch} up.`}
      lab={{ flight: TAKE_OFF, position: { frame } }}
    >
      <Scene
        label="The plane on the runway, from the side"
        view={FROM_THE_SIDE}
        centre={vec(0, 8, -3)}
        radius={22}
        verticalRadius={10.5}
        height={180}
        phoneHeight={150}
        axes={false}
        shapes={[
          paths(
            [
              [vec(0, -0.4, -80), vec(0, -0.4, 80)],
              ...marks.map((z) => [vec(0, -0.4, z), vec(0, -1.6, z - 1)]),
            ],
            { tone: 'grey', weight: 'fine' },
          ),
          segment(hip, wheel),
          dot(wheel, { weight: 'bold' }),
          spitfire(eye, rotation),
        ]}
      />
      <Chart
        label="The pitch in each frame"
        height={160}
        x={{ label: 'frame', domain: [0, FIELDS.frame.max] }}
        y={{ label: 'pitch, degrees', domain: [-2, 10], ticks: [0, 5, 10] }}
        marker={frame}
        shapes={[series(pitches), dot(vec(frame, pitches[frame]))]}
      />
      <Readout
        readings={[
          { name: 'Speed', value: `${mph} mph` },
          { name: 'Pitch', value: pitch },
          { name: 'Lift', value: formatG(lift), ...LIFT },
        ]}
      />
      <Scrubber
        {...playback}
        marks={[
          { at: tailUp, label: 'tail rises' },
          { at: airborne, label: 'airborne' },
        ]}
      />
    </Figure>
  );
}
