import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime, milesPerHour, planeOf } from '../../kit/readings.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { flight } from '../../runtime/flights.ts';

const SCENARIO = 'home-town';
const FIELDS = { frame: integer(1, 130, 30) };

/** The home page's flight, which is running before the reader has done anything. */
export function OpeningFlight({ children }: FigureProps): JSX.Element {
  const figure = useFigure('flight', FIELDS);
  const { frame } = figure.state;
  const game = flight(SCENARIO, figure.world).stateAt(frame);
  const playback = usePlayback(figure, 'frame', {
    ...FIELDS.frame,
    pause: frameTime(game),
    loop: true,
    autoplay: true,
  });
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: approaching the town at ${milesPerHour(game.velocityP.z)} mph, ${planeOf(game).at.y} feet up.`}
      lab={{ flight: SCENARIO, position: { frame } }}
      wide
    >
      <Canopy screen={game} label="The view from the cockpit, banking over the town" />
      <Scrubber {...playback} />
    </Figure>
  );
}
