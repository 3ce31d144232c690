import type { JSX } from 'preact';
import { VIEW_SIZE } from '../../../engine/drawing/screen.ts';
import { Scrubber } from '../../controls/Scrubber.tsx';
import { Figure } from '../../figure/Figure.tsx';
import { integer } from '../../figure/fields.ts';
import { type FigureProps, useFigure } from '../../figure/use-figure.ts';
import { flight } from '../../flights.ts';
import { formatNumber } from '../../format.ts';
import { Canopy } from '../../views/Canopy.tsx';
import { Readout } from '../../views/Readout.tsx';
import { PALETTES } from './palettes.ts';
import { swathesOf } from './swathes.ts';
import { LAST_FRAME, ROLLING_FRAME, strokesOnShow, TOWN_FLIGHT } from './town-flight.ts';

const FIELDS = { frame: integer(2, LAST_FRAME, ROLLING_FRAME) };

export function BroadEraser({ children }: FigureProps): JSX.Element {
  const figure = useFigure('broad-eraser', FIELDS);
  const { frame } = figure.state;
  const { canopy, lit, cleared } = swathesOf(strokesOnShow(flight(TOWN_FLIGHT, figure.world).stateAt(frame)));
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame} lights ${lit} pixels, and erasing it clears ${cleared}.`}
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
