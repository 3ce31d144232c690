import type { JSX } from 'preact';
import { high, low, wrap8 } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCell, formatHex, formatNumber } from '../../kit/format.ts';
import { Bits } from '../../kit/views/Bits.tsx';

const FIELDS = { value: integer(-32768, 32767, 3000) };

const LOW_WEIGHTS = [128, 64, 32, 16, 8, 4, 2, 1];
const HIGH_WEIGHTS = LOW_WEIGHTS.map((weight) => wrap8(weight) * 256);

export const declaration = declareFigure({ id: 'two-bytes', fields: FIELDS, world: 'none' });

export function TwoBytes({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { value } = figure.state;
  const sum = `${formatNumber(value)} = ${formatNumber(wrap8(high(value)))} × 256 + ${low(value)}`;
  return (
    <Figure of={figure} caption={children} summary={`${sum}.`}>
      <Bits
        name={`Hi = ${formatHex(high(value), 2)}`}
        value={high(value)}
        tone="blue"
        term="high-byte"
        meanings={HIGH_WEIGHTS.map(formatCell)}
      />
      <Bits
        name={`Lo = ${formatHex(value, 2)}`}
        value={low(value)}
        tone="green"
        term="low-byte"
        meanings={LOW_WEIGHTS.map(formatCell)}
      />
      <Slider label="Feet" {...figure.bind('value')} />
      <Status phoneLines={1}>{sum}</Status>
    </Figure>
  );
}
