import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { RUNWAY_PASS } from '../../scenarios/projection-runway.ts';
import { useLoopingFlight } from '../shared/use-looping-flight.ts';
import { drawnAt, passFields } from './runway-pass.ts';

const FIELDS = passFields(48);

export const declaration = declareFigure({
  id: 'low-pass',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [RUNWAY_PASS],
});

export function LowPass({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const { timeline, game, playback } = useLoopingFlight(figure, RUNWAY_PASS);
  const { strokes, passing } = drawnAt(timeline, frame);
  const status = passing.length
    ? `${formatCount(passing.length, 'line')} with an end behind the pilot.`
    : 'Every line drawn is wholly ahead.';
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${status}`}
      lab={{ flight: RUNWAY_PASS, position: { frame } }}
    >
      <Canopy label="The view from the cockpit" screen={game} strokes={strokes} highlights={passing} />
      <Status phoneLines={1}>{status}</Status>
      <Scrubber {...playback} />
    </Figure>
  );
}
