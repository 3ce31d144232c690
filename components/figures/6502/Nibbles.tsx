import { range } from 'd3-array';
import type { JSX } from 'preact';
import { lower, upper } from '../../../engine/game/index.ts';
import { addressAt, momentAt } from '../../../engine/machine/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { integer } from '../../kit/figure/fields.ts';
import { formatHex, formatNumber } from '../../kit/format.ts';
import { ColumnSum, type SumRow } from './ColumnSum.tsx';
import { programOf } from './experiments/listing.ts';
import { NIBBLES } from './experiments/nibbles.ts';
import { ListingFigure } from './ListingFigure.tsx';
import { type ListingProps, useBench } from './use-bench.ts';

export const declaration = declareFigure({
  id: 'nibbles',
  fields: { ...NIBBLES.inputs, step: integer(0, 42, 0) },
  world: 'none',
});

/** How many digits each of the four products is moved left, in the order in which they are looked up. */
const SHIFTS = [2, 0, 1, 1];

function digitsOf(value: number, count: number): string {
  return formatHex(value, count).slice(1);
}

function placed(byte: number, shift = 0): string[] {
  return [...(digitsOf(byte, 2) + ' '.repeat(shift)).padStart(4)];
}

export function Nibbles({ children, recorded }: ListingProps): JSX.Element {
  const bench = useBench(declaration, NIBBLES, recorded);
  const { figure, inputs, run, at, end } = bench;
  const { times, low, high } = NIBBLES.names;
  const looks = programOf(NIBBLES).lines.filter(({ operand }) => operand === times);
  const steps = range(run.length).filter((step) =>
    looks.some(({ address }) => address === addressAt(run, step)),
  );
  const latest = steps.findLast((step) => step < at);
  const products = steps.map((step, index): SumRow => {
    const { a, x } = momentAt(run, step + 1);
    return {
      name: `${digitsOf(upper(x), 1)} × ${digitsOf(lower(x), 1)} is entry ${formatHex(x, 2)}`,
      places: placed(a, SHIFTS[index]),
      tone: 'purple',
      isRuled: index === 0,
      isLatest: step === latest,
    };
  });
  const product = 256 * end[high] + end[low];
  const format = (value: number): string => `${value} = ${formatHex(value, 2)}`;
  return (
    <ListingFigure
      of={bench}
      caption={children}
      result={`${inputs.first} × ${inputs.second} is ${formatNumber(product)}, in ${momentAt(run, run.length).cycles} cycles.`}
      picture={
        <ColumnSum
          placeWidth="1.6rem"
          rows={[
            { name: 'first', places: placed(inputs.first) },
            { name: '× second', places: placed(inputs.second) },
            ...products,
            { name: formatNumber(product), places: [...digitsOf(product, 4)], isRuled: true },
          ]}
        />
      }
    >
      <Slider label="First" {...figure.bind('first')} format={format} />
      <Slider label="Second" {...figure.bind('second')} format={format} />
    </ListingFigure>
  );
}
