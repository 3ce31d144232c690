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
import { Bars } from '../../kit/views/Bars.tsx';
import { Bits } from '../../kit/views/Bits.tsx';
import { chainOf, HALVINGS } from './experiments/chain.ts';

const FIELDS = { n: integer(0, 255, 201), dial: oneOf(['compass', 'altimeter', 'verticalSpeed']) };

export const declaration = declareFigure({ id: 'chain', fields: FIELDS, world: 'none' });

export function Chain({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { n, dial } = figure.state;
  const gearing = Gearing[dial];
  const links = chainOf(gearing, n);
  const status = `The chain gives ${links[HALVINGS - 1].total}, and ${n} × ${gearing} ÷ 128 is ${formatNumber((n * gearing) / 128, 2)}.`;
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
      <Bars
        max={FIELDS.n.max}
        bars={links.map(({ adds, total }, index) => ({
          name: `${index + 1}. ${adds ? 'Add n, halve' : 'Halve'}`,
          value: total,
          tone: adds ? 'blue' : 'grey',
          term: adds ? 'add' : undefined,
        }))}
      />
      <Status>{status}</Status>
      <Controls>
        <Slider label="n" {...figure.bind('n')} />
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
