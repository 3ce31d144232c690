import { range } from 'd3-array';
import type { JSX } from 'preact';
import { addressesWritten, momentAt, StatusFlag } from '../../../engine/machine/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { integer } from '../../kit/figure/fields.ts';
import { formatHex, formatNumber } from '../../kit/format.ts';
import { ColumnSum } from './ColumnSum.tsx';
import { SPEED_BYTES, STARTING_SPEED, WIDE_NUMBERS } from './experiments/wide-numbers.ts';
import { ListingFigure } from './ListingFigure.tsx';
import { type ListingProps, useBench } from './use-bench.ts';

export const declaration = declareFigure({
  id: 'wide-numbers',
  fields: { ...WIDE_NUMBERS.inputs, step: integer(0, 16, 0) },
  world: 'none',
});

function threeBytes(value: number): string[] {
  return [16, 8, 0].map((shift) => formatHex(value >> shift, 2));
}

export function WideNumbers({ children, recorded }: ListingProps): JSX.Element {
  const bench = useBench(declaration, WIDE_NUMBERS, recorded);
  const { figure, inputs, run, at, now, end } = bench;
  const speed = SPEED_BYTES.reduceRight((total, address) => 256 * total + end[address], 0);
  // The carry out of each byte is still in the flag as that byte is stored.
  const [outOfLow, outOfMiddle] = SPEED_BYTES.map((address) => {
    const stored = range(run.length).findIndex((step) =>
      addressesWritten(run, step, step + 1).includes(address),
    );
    return momentAt(run, stored).flags & StatusFlag.C ? '1' : '';
  });
  const written = addressesWritten(run, 0, at);
  const soFar = SPEED_BYTES.map((address) => (written.includes(address) ? formatHex(now[address], 2) : '·'));
  const feet = (value: number): string => formatNumber(value / 65536, 4);
  return (
    <ListingFigure
      of={bench}
      caption={children}
      result={`The speed goes from ${feet(STARTING_SPEED)} feet a frame to ${feet(speed)}.`}
      picture={
        <ColumnSum
          placeWidth="3.6rem"
          rows={[
            { name: '', places: ['top', 'mid', 'low'], tone: 'grey' },
            { name: 'speed', places: threeBytes(STARTING_SPEED) },
            { name: '+ twice the force', places: threeBytes(2 * inputs.force) },
            { name: '+ carry', places: [outOfMiddle, outOfLow, ''], tone: 'orange' },
            { name: 'new speed', places: threeBytes(speed), isRuled: true },
            { name: 'stored so far', places: soFar.reverse(), tone: 'blue' },
          ]}
        />
      }
    >
      <Slider label="Force" {...figure.bind('force')} />
    </ListingFigure>
  );
}
