import type { JSX } from 'preact';
import { VIEW_SIZE } from '../../../engine/game/drawing/screen.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount, formatNumber } from '../../kit/format.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { flight } from '../../runtime/flights.ts';
import { swathesOf } from './experiments/swathes.ts';
import { LAST_FRAME, ROLLING_FRAME, strokesOnShow, TOWN_FLIGHT } from './experiments/town-flight.ts';
import { PALETTES } from './palettes.ts';

const FIELDS = { frame: integer(2, LAST_FRAME, ROLLING_FRAME) };

export function BroadEraser({ children }: FigureProps): JSX.Element {
  const figure = useFigure('broad-eraser', FIELDS);
  const { frame } = figure.state;
  const { canopy, lit, cleared } = swathesOf(strokesOnShow(flight(TOWN_FLIGHT, figure.world).stateAt(frame)));
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame} lights ${formatCount(lit, 'pixel')}, and erasing it clears ${cleared}.`}
      lab={{ flight: TOWN_FLIGHT, position: { frame } }}
    >
      <Canopy
        label="The lines, and the wider swathes that erase them"
        screen={{ canopy, palette: PALETTES.oneOverTwo }}
      />
      <Readout
        readings={[
          { name: 'Pixels lit', value: formatNumber(lit) },
          { name: 'Pixels cleared', value: formatNumber(cleared), tone: 'purple', term: 'swathe' },
          { name: 'The whole view', value: formatNumber(VIEW_SIZE ** 2) },
        ]}
      />
      <Scrubber {...figure.bind('frame')} />
    </Figure>
  );
}
