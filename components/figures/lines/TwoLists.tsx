import type { JSX } from 'preact';
import { strokesAt } from '../../../engine/questions/pixels.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Columns } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime, planeOf } from '../../kit/readings.ts';
import { vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { LineLists } from '../../kit/views/LineLists.tsx';
import { MapView } from '../../kit/views/MapView.tsx';
import { flight } from '../../runtime/flights.ts';
import { BRIDGE_FLIGHT } from '../../scenarios/lines-bridge.ts';
import { frameField } from './experiments/bridge-flight.ts';
import { listedShapes, wedgeShapes } from './from-above.ts';

const FIELDS = { frame: frameField(92) };
const MAP = { centre: vec(20500, 0, 42000), radius: 14500 };

export const declaration = declareFigure({
  id: 'lists',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [BRIDGE_FLIGHT],
});

/** The two lists, with lines moving between them as the plane turns. */
export function TwoLists({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const timeline = flight(BRIDGE_FLIGHT, figure.world);
  const before = timeline.stateBefore(frame);
  const game = timeline.stateAt(frame);
  const drawn = [...new Set(strokesAt(timeline, frame).map(({ line }) => line))];
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game) });
  const { linesToShow, linesToHide } = game;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: linesToShow has ${linesToShow.length} lines, of which ${drawn.length} are drawn. The queue has ${linesToHide.length}, with line ${linesToHide[0]} at the front.`}
      lab={{ flight: BRIDGE_FLIGHT, position: { frame } }}
      wide
    >
      <Columns widths={[3, 2]}>
        <Canopy label="The view from the cockpit" screen={game} />
        <MapView
          label="The plane from above, with the wedge and the lines that are listed"
          {...MAP}
          world={figure.world}
          plane={planeOf(game)}
          shapes={[wedgeShapes(game), listedShapes(game)]}
          height={282}
          phoneHeight={190}
        />
      </Columns>
      <Scrubber {...playback} />
      <LineLists lists={game} before={before} drawn={drawn} room={[57, 168]} />
    </Figure>
  );
}
