import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { area, dot, note } from '../../kit/views/shapes.ts';
import { NOISY_DIVE } from '../../scenarios/sound-dive.ts';
import { CRASH_FRAME, framesOfDive } from './experiments/dive.ts';
import { ListenToFlight } from './Listen.tsx';

const LAST_FRAME = CRASH_FRAME - 1;
const FIELDS = { frame: integer(0, LAST_FRAME, 70) };
const THROTTLE = { tone: 'purple', term: 'throttle' } as const;
const AIRSPEED = { tone: 'gold', term: 'airspeed' } as const;

export const declaration = declareFigure({
  id: 'throttle-and-speed',
  fields: FIELDS,
  world: 'none',
  scenarios: [NOISY_DIVE],
});

export function ThrottleAndSpeed({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const frames = framesOfDive(figure.world).slice(0, CRASH_FRAME);
  const { throttle, airspeed, mph, sounds, milliseconds } = frames[frame];
  const playback = usePlayback(figure, 'frame', { max: LAST_FRAME, pause: milliseconds });
  const throttles = frames.map((each, at) => vec(at, each.throttle));
  const powers = frames.map((each, at) => vec(at, each.throttle + each.airspeed));
  const status = `Power ${throttle + airspeed}: ${throttle} for the throttle, and ${airspeed} for ${mph} mph.`;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${status}`}
      lab={{ flight: NOISY_DIVE, position: { frame } }}
    >
      <Chart
        label="The engine’s power through the dive, as throttle plus airspeed"
        x={{ label: 'Frame', domain: [0, LAST_FRAME] }}
        y={{ label: 'Power', domain: [0, 110] }}
        marker={frame}
        shapes={[
          area([vec(0, 0), ...throttles, vec(LAST_FRAME, 0)], THROTTLE),
          area([...powers, ...throttles.toReversed()], AIRSPEED),
          note(vec(125, 40), 'throttle', THROTTLE),
          note(powers[125], 'airspeed', { ...AIRSPEED, side: 'above' }),
          dot(powers[frame]),
        ]}
      />
      <Status>{status}</Status>
      <ListenToFlight of={figure} playback={playback} sounds={sounds}>
        <Scrubber {...playback} />
      </ListenToFlight>
    </Figure>
  );
}
