import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatSink } from '../../kit/format.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { APPROACH } from '../../scenarios/landing-approach.ts';
import { useLoopingFlight } from '../shared/use-looping-flight.ts';
import { logOf, milestonesOf } from './experiments/log.ts';
import { Profile } from './Profile.tsx';

const FIELDS = { frame: integer(1, 360, 60) };

/** How many times too tall the side view is. */
export const STRETCH = 6;

export const declaration = declareFigure({
  id: 'approach',
  fields: FIELDS,
  world: 'ours',
  scenarios: [APPROACH],
});

export function Approach({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const { timeline, game, playback } = useLoopingFlight(figure, APPROACH);
  const log = logOf(timeline);
  const { mph, sink, phase, score } = log[frame];
  const { touch, down, stop } = milestonesOf(log);
  const doing = phase === 'flying' && frame >= touch ? 'bouncing' : phase;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: the plane is ${doing}, at ${mph} mph.`}
      lab={{ flight: APPROACH, position: { frame } }}
    >
      <Canopy label="The view from the cockpit during a landing" screen={game} />

      <Readout
        readings={[
          { name: 'The plane is', value: doing },
          { name: 'Speed', value: `${mph} mph` },
          { name: 'Sink', value: formatSink(sink) },
          { name: 'Score', value: score },
        ]}
      />
      <Profile log={log} frame={frame} length={3000} stretch={STRETCH} />
      <Scrubber
        {...playback}
        marks={[
          { at: touch, label: 'touch' },
          { at: down, label: 'down' },
          { at: stop, label: 'stop' },
        ]}
      />
    </Figure>
  );
}
