import type { JSX } from 'preact';
import { Gearing } from '../../../engine/game/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, oneOf } from '../../kit/figure/fields.ts';
import { Controls, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { Bits } from '../../kit/views/Bits.tsx';
import { type BinaryRow, BinaryRows } from './BinaryRows.tsx';
import { chainOf, HALVINGS } from './experiments/chain.ts';

const FIELDS = { n: integer(0, 255, 201), dial: oneOf(['compass', 'altimeter', 'verticalSpeed']) };

export const declaration = declareFigure({ id: 'chain', fields: FIELDS, world: 'none' });

export function Chain({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { n, dial } = figure.state;
  const gearing = Gearing[dial];
  const links = chainOf(gearing, n);
  const product = n * gearing;
  const rows: BinaryRow[] = [
    { name: 'n', tone: 'ink', whole: n, fraction: '' },
    ...links.map(
      ({ adds, total, lost }): BinaryRow => ({
        ...(adds ? { name: 'add n, halve', tone: 'blue', term: 'add' } : { name: 'halve', tone: 'grey' }),
        whole: total,
        fraction: lost,
      }),
    ),
    {
      name: `${gearing}n ÷ 128`,
      tone: 'green',
      term: 'exact',
      whole: product >> HALVINGS,
      fraction: (product % 128).toString(2).padStart(HALVINGS, '0'),
    },
  ];
  const status = `The chain gives ${links[HALVINGS - 1].total}, and ${gearing} × ${n} ÷ 128 is ${formatNumber(product / 128, 2)}.`;
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Bits
        name={`${gearing} in binary. Read it from the right.`}
        value={gearing}
        width={HALVINGS}
        meanings={links
          .toReversed()
          .map(({ adds }) => (adds ? { meaning: 'add', tone: 'blue', term: 'add' } : {}))}
      />
      <BinaryRows label="The running total in binary, after each halving" rows={rows} />
      <Status phoneLines={1}>{status}</Status>
      <Controls>
        <Slider label="Number, n" {...figure.bind('n')} />
        <Choice
          label="Dial"
          {...figure.bind('dial')}
          options={[
            ['compass', 'Compass'],
            ['altimeter', 'Height'],
            ['verticalSpeed', 'Climb'],
          ]}
        />
      </Controls>
    </Figure>
  );
}
