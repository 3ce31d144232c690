import type { JSX } from 'preact';
import { VIEW_SIZE } from '../../../engine/game/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount, formatNumber } from '../../kit/format.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { flight } from '../../runtime/flights.ts';
import { TOWN_FLIGHT } from '../../scenarios/drawing-town.ts';
import { swathesOf } from './experiments/swathes.ts';
import { LAST_FRAME, ROLLING_FRAME, strokesOnShow } from './experiments/town-flight.ts';
import { PALETTES } from './palettes.ts';

const FIELDS = { frame: integer(2, LAST_FRAME, ROLLING_FRAME) };

export const declaration = declareFigure({
  id: 'broad-eraser',
  fields: FIELDS,
  world: 'current',
  scenarios: [TOWN_FLIGHT],
});

export function BroadEraser({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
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
