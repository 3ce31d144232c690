import type { JSX } from 'preact';
import { high, RECIPROCAL_TABLE, scaleUp } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { type BitGroup, Bits } from '../../kit/views/Bits.tsx';
import { Readout } from '../../kit/views/Readout.tsx';

const FIELDS = { distance: integer(1, 9999, 6789) };

const ROLES: readonly BitGroup[] = [
  { meaning: '1.', tone: 'orange', term: 'leading' },
  { meaning: 'picks the entry', count: 8, tone: 'blue', term: 'index' },
  { meaning: 'nudge', count: 2, tone: 'green', term: 'nudge' },
  { meaning: 'ignored', count: 16, tone: 'grey' },
];

export const declaration = declareFigure({ id: 'floating-point', fields: FIELDS, world: 'none' });

export function FloatingPoint({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { distance } = figure.state;
  const { exponent, mantissa } = scaleUp(distance);
  const scaled = formatNumber(1 + mantissa / 65536, 4);
  const entry = high(mantissa);
  // The table keeps each reciprocal 256 short, so that the first fits in 16 bits.
  const reciprocal = formatNumber((RECIPROCAL_TABLE[entry] + 256) / 65536, 4);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`${distance} is ${scaled} times 2 to the power ${exponent}. Entry ${entry} of the table is ${reciprocal}.`}
    >
      <Bits
        name={`${formatNumber(distance)} in binary`}
        value={distance}
        width={16}
        meanings={[
          { count: 15 - exponent, tone: 'grey' },
          ...ROLES.map((role) => ({ ...role, meaning: '' })),
        ]}
      />
      <Bits
        name={`Slid to the left, and read as ${scaled}`}
        value={(65536 + mantissa) >> 1}
        width={16}
        meanings={ROLES}
      />
      <Readout
        readings={[
          { name: 'Exponent', value: exponent, tone: 'orange', term: 'leading' },
          { name: 'Entry', value: entry, tone: 'blue', term: 'index' },
          { name: 'Its reciprocal', value: reciprocal },
        ]}
      />
      <Slider label="Distance" {...figure.bind('distance')} format={(feet) => `${formatNumber(feet)} ft`} />
    </Figure>
  );
}
