import type { JSX } from 'preact';
import type { CallName } from '../../../engine/replay/index.ts';
import { callsWithin } from '../../../engine/trace/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { oneOf } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { Bars } from '../../kit/views/Bars.tsx';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { shotTrace } from '../shared/bridge-shot.ts';

const FIELDS = { measure: oneOf(['cycles', 'multiplications']) };

/** A frame with no shot in the air, like most of those in which the cycles were counted. */
export const QUIET_FRAME = 8;

/** Each job, with the routine or part that does it. */
export const JOBS = [
  { name: 'Flying, and the dials (part 1)', call: 'flyAndFire', tone: 'green', term: 'flying' },
  { name: 'Transforming the shortlist (part 5)', call: 'placeShownLines', tone: 'blue', term: 'placing' },
  { name: 'Checking the queue (part 12)', call: 'examineHiddenLines', tone: 'gold', term: 'examining' },
  { name: 'Projecting (part 13)', call: 'ProcessLinesToShow', tone: 'purple', term: 'projecting' },
  { name: 'Drawing and erasing (part 13)', call: 'DrawCanopyView', tone: 'orange', term: 'drawing' },
] as const satisfies readonly { name: string; call: CallName; tone: string; term: string }[];

/** The products that the others are made of. A division is a multiplication by a reciprocal. */
const PRODUCTS: readonly CallName[] = ['Multiply8x8', 'Multiply4x16', 'DivideScaled'];

export const declaration = declareFigure({
  id: 'where-time-goes',
  fields: FIELDS,
  world: 'current',
  scenarios: [SHOT_FLIGHT],
});

/** `cycles` has the original's time for each job, which the article looks up. */
export function WhereTimeGoes({
  children,
  cycles,
}: FigureProps & { cycles: readonly number[] }): JSX.Element {
  const figure = useFigure(declaration);
  const { calls } = shotTrace(figure.world, QUIET_FRAME);
  const products = JOBS.map(
    (job) =>
      calls
        .filter(({ name }) => name === job.call)
        .flatMap(callsWithin)
        .filter(({ name }) => PRODUCTS.includes(name)).length,
  );
  const values = figure.state.measure === 'cycles' ? cycles : products;
  const bars = JOBS.map((job, index) => ({ ...job, value: values[index] }));
  return (
    <Figure
      of={figure}
      caption={children}
      summary={bars
        .map(({ name, value }) => `${name}: ${formatNumber(value)} ${figure.state.measure}.`)
        .join(' ')}
      lab={{ flight: SHOT_FLIGHT, position: { frame: QUIET_FRAME } }}
    >
      <Bars bars={bars} max={Math.max(...values)} />
      <Choice
        label="Count"
        {...figure.bind('measure')}
        options={[
          ['cycles', '6502 cycles'],
          ['multiplications', 'Multiplications'],
        ]}
      />
    </Figure>
  );
}
