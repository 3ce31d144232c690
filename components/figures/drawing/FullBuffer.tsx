import type { JSX } from 'preact';
import { LINE_BUFFER_CAPACITY } from '../../../engine/drawing/lines.ts';
import { Slider } from '../../controls/Slider.tsx';
import { Figure } from '../../figure/Figure.tsx';
import { integer } from '../../figure/fields.ts';
import { Status } from '../../figure/layout.tsx';
import { type FigureProps, useFigure } from '../../figure/use-figure.ts';
import { flight } from '../../flights.ts';
import { formatCount } from '../../format.ts';
import { screenOf } from '../../sandbox.ts';
import { Canopy } from '../../views/Canopy.tsx';
import { strokesOnShow, TOWN_FLIGHT } from './town-flight.ts';

const FIELDS = { room: integer(0, LINE_BUFFER_CAPACITY, 20) };
const FRAME = 16;

export function FullBuffer({ children }: FigureProps): JSX.Element {
  const figure = useFigure('full-buffer', FIELDS);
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
