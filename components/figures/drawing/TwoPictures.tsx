import type { JSX } from 'preact';
import { memo } from '../../../engine/memo.ts';
import type { Timeline } from '../../../engine/replay/index.ts';
import { traceFrame } from '../../../engine/trace/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { oneOf } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { flight } from '../../runtime/flights.ts';
import { TOWN_FLIGHT } from '../../scenarios/drawing-town.ts';
import { bothPictures } from './experiments/slow-frame.ts';
import { ROLLING_FRAME } from './experiments/town-flight.ts';
import { Palette } from './Palette.tsx';
import { PALETTES } from './palettes.ts';

const FIELDS = { palette: oneOf(['usual', 'one', 'two']) };
const OPTIONS = [
  ['usual', 'Four colours'],
  ['one', 'Plane 1'],
  ['two', 'Plane 2'],
] as const;
const SUMMARIES = {
  usual: 'Two pictures of the town, one red and one yellow, with white where they cross.',
  one: 'The picture in plane 1, in white.',
  two: 'The picture in plane 2, in white.',
};

const memoryOf = memo((timeline: Timeline) => bothPictures(traceFrame(timeline, ROLLING_FRAME)).canopy);

export const declaration = declareFigure({
  id: 'two-pictures',
  fields: FIELDS,
  world: 'current',
  scenarios: [TOWN_FLIGHT],
});

export function TwoPictures({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const palette = PALETTES[figure.state.palette];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={SUMMARIES[figure.state.palette]}
      lab={{ flight: TOWN_FLIGHT, position: { frame: ROLLING_FRAME, part: 13, routine: 'DrawGunSights' } }}
    >
      <Canopy
        label="The screen, through the chosen palette"
        screen={{ canopy: memoryOf(flight(TOWN_FLIGHT, figure.world)), palette }}
      />
      <Palette palette={palette} />
      <Choice label="Palette" {...figure.bind('palette')} options={OPTIONS} />
    </Figure>
  );
}
