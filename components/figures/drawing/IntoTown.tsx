import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { frameTime } from '../../kit/readings.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { TOWN_FLIGHT } from '../../scenarios/drawing-town.ts';
import { useLoopingFlight } from '../shared/use-looping-flight.ts';
import { LAST_FRAME, strokesOnShow } from './experiments/town-flight.ts';

const FIELDS = { frame: integer(2, LAST_FRAME, 16) };

export const declaration = declareFigure({
  id: 'into-town',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [TOWN_FLIGHT],
});

export function IntoTown({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const { game, playback } = useLoopingFlight(figure, TOWN_FLIGHT);
  const status = `${formatCount(strokesOnShow(game).length, 'line')} drawn. The frame takes about ${Math.round(frameTime(game))} ms.`;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${status}`}
      lab={{ flight: TOWN_FLIGHT, position: { frame } }}
    >
      <Canopy label="The view from the cockpit" screen={game} />
      <Status phoneLines={1}>{status}</Status>
      <Scrubber {...playback} />
    </Figure>
  );
}
