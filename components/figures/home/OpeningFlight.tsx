import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime, milesPerHour, planeOf } from '../../kit/readings.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { flight } from '../../runtime/flights.ts';
import { OPENING_FLIGHT } from '../../scenarios/home-town.ts';

const FIELDS = { frame: integer(1, 130, 30) };

export const declaration = declareFigure({
  id: 'flight',
  fields: FIELDS,
  world: 'current',
  scenarios: [OPENING_FLIGHT],
});

/** The home page's flight, which is running before the reader has done anything. */
export function OpeningFlight({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const game = flight(OPENING_FLIGHT, figure.world).stateAt(frame);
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
      lab={{ flight: OPENING_FLIGHT, position: { frame } }}
      wide
    >
      <Canopy screen={game} label="The view from the cockpit, banking over the town" />
      <Scrubber {...playback} />
    </Figure>
  );
}
