import type { JSX } from 'preact';
import { strokesAt } from '../../../engine/questions/index.ts';
import { Stepper } from '../../kit/controls/Stepper.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount, formatFeet, formatNumber } from '../../kit/format.ts';
import { ORIGIN, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Chart } from '../../kit/views/Chart.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { dot, ring, segment } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { FIRE_AND_FLY_STRAIGHT } from '../../scenarios/bullets-straight.ts';
import { convergenceAfter } from './experiments/convergence.ts';
import { TRAILS, trailShapes } from './trails.ts';

const FIELDS = { move: integer(1, 10, 1) };
const SIGHT_LINE = { tone: 'purple', term: 'sight-lines', weight: 'fine', dashed: true } as const;

export const declaration = declareFigure({
  id: 'parallel',
  fields: FIELDS,
  world: 'ours',
  scenarios: [FIRE_AND_FLY_STRAIGHT],
});

export function Parallel({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const timeline = flight(FIRE_AND_FLY_STRAIGHT, figure.world);
  const { frame, ends, pixels, feetApart, pixelsApart } = convergenceAfter(timeline, figure.state.move);
  // Seen from above with the nose to the right, the left wing is at the top.
  const plan = ends.map(({ x, z }) => vec(z, x));
  const heads = [plan[1], plan[3]];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The heads are ${ends[1].z} feet ahead and ${formatFeet(feetApart)} apart, which is ${formatCount(pixelsApart, 'pixel')} on the screen.`}
      lab={{
        flight: FIRE_AND_FLY_STRAIGHT,
        position: { frame },
        selection: { kind: 'line', id: TRAILS[0].line },
      }}
    >
      <Canopy
        label="The trails as the pilot sees them"
        screen={timeline.stateAt(frame)}
        strokes={strokesAt(timeline, frame)}
        highlights={TRAILS}
        shapes={pixels.map((pixel, index) =>
          ring(pixel, { ...TRAILS[index], term: 'heads', weight: 'fine' }),
        )}
      />
      <Stepper label="Move" {...figure.bind('move')} />
      <Chart
        label="The same trails from above, with the pilot’s lines of sight to their heads"
        height={170}
        x={{ label: 'feet ahead of the pilot', domain: [-100, 2100] }}
        y={{ label: 'From above: feet to the right', domain: [16, -16], ticks: [-10, 0, 10] }}
        shapes={[
          heads.map((head) => segment(ORIGIN, head, SIGHT_LINE)),
          trailShapes(plan, { weight: 'bold' }),
          heads.map((head, index) => ring(head, { ...TRAILS[index], term: 'heads', weight: 'fine' })),
          dot(ORIGIN),
        ]}
      />
      <Readout
        readings={[
          { name: 'Heads ahead by', value: `${formatNumber(ends[1].z)} ft` },
          { name: 'Really apart', value: `${feetApart} ft` },
          { name: 'On the screen', value: formatCount(pixelsApart, 'pixel') },
        ]}
      />
    </Figure>
  );
}
