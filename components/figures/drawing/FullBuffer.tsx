import type { JSX } from 'preact';
import { LINE_BUFFER_CAPACITY } from '../../../engine/game/index.ts';
import { screenOf } from '../../kit/blank-game.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { flight } from '../../runtime/flights.ts';
import { TOWN_FLIGHT } from '../../scenarios/drawing-town.ts';
import { strokesOnShow } from './experiments/town-flight.ts';

const FIELDS = { room: integer(0, LINE_BUFFER_CAPACITY, 20) };
const FRAME = 16;

export const declaration = declareFigure({
  id: 'full-buffer',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [TOWN_FLIGHT],
});

export function FullBuffer({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const strokes = strokesOnShow(flight(TOWN_FLIGHT, figure.world).stateAt(FRAME));
  const kept = strokes.slice(0, figure.state.room);
  const lost = strokes.length - kept.length;
  const status = `The picture needs ${formatCount(strokes.length, 'stroke')}, and ${lost ? `loses ${lost}` : 'all fit'}.`;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={status}
      lab={{ flight: TOWN_FLIGHT, position: { frame: FRAME } }}
    >
      <Canopy label="The strokes that fit in the buffer" screen={screenOf(kept)} />
      <Status phoneLines={1}>{status}</Status>
      <Slider label="Room for" {...figure.bind('room')} format={(room) => formatCount(room, 'stroke')} />
    </Figure>
  );
}
