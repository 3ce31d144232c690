import type { JSX } from 'preact';
import { strokesAt } from '../../../engine/inspect/pixels.ts';
import { Scrubber } from '../../controls/Scrubber.tsx';
import { Figure } from '../../figure/Figure.tsx';
import { Later } from '../../figure/later.ts';
import { Columns } from '../../figure/layout.tsx';
import { type FigureProps, useFigure } from '../../figure/use-figure.ts';
import { usePlayback } from '../../figure/use-playback.ts';
import { flight } from '../../flights.ts';
import { frameTime, planeOf } from '../../game.ts';
import { Canopy } from '../../views/Canopy.tsx';
import { LineLists } from '../../views/LineLists.tsx';
import { MapView } from '../../views/MapView.tsx';
import { vec } from '../../views/vec.ts';
import { BRIDGE_FLIGHT, frameField } from './bridge-flight.ts';
import { listedShapes, wedgeShapes } from './from-above.ts';

const FIELDS = { frame: frameField(92) };
const MAP = { centre: vec(20500, 0, 42000), radius: 14500 };

/** The two lists, with lines moving between them as the plane turns. */
export function TwoLists({ children }: FigureProps): JSX.Element {
  const figure = useFigure('lists', FIELDS);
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
      <Later of={frame}>
        <LineLists lists={game} before={before} drawn={drawn} room={[57, 168]} />
      </Later>
    </Figure>
  );
}
