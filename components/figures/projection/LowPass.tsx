import type { JSX } from 'preact';
import { Scrubber } from '../../controls/Scrubber.tsx';
import { Figure } from '../../figure/Figure.tsx';
import { Status } from '../../figure/layout.tsx';
import { type FigureProps, useFigure } from '../../figure/use-figure.ts';
import { usePlayback } from '../../figure/use-playback.ts';
import { flight } from '../../flights.ts';
import { formatCount } from '../../format.ts';
import { frameTime } from '../../game.ts';
import { Canopy } from '../../views/Canopy.tsx';
import { drawnAt, passFields, RUNWAY_PASS } from './runway-pass.ts';

const FIELDS = passFields(48);

export function LowPass({ children }: FigureProps): JSX.Element {
  const figure = useFigure('low-pass', FIELDS);
  const { frame } = figure.state;
  const timeline = flight(RUNWAY_PASS, figure.world);
  const game = timeline.stateAt(frame);
  const playback = usePlayback(figure, 'frame', {
    ...FIELDS.frame,
    pause: frameTime(game),
    loop: true,
    autoplay: true,
  });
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
