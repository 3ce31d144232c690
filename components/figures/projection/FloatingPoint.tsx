import type { JSX } from 'preact';
import { RECIPROCAL_TABLE, scaleUp } from '../../../engine/game/maths/divide.ts';
import { high } from '../../../engine/game/maths/numbers.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { Readout } from '../../kit/views/Readout.tsx';
import './bits.css';

const FIELDS = { distance: integer(1, 9999, 6789) };
const PLACES = Array.from({ length: 16 }, (_, index) => 15 - index);

/** What becomes of a bit, by how many places it is after the leading 1. */
function roleOf(after: number): { class: string; 'data-term'?: string } {
  if (after === 0) return { class: 'used tone-orange', 'data-term': 'leading' };
  if (after > 0 && after <= 8) return { class: 'used tone-blue', 'data-term': 'index' };
  if (after > 8 && after <= 10) return { class: 'used tone-green', 'data-term': 'nudge' };
  return { class: 'tone-grey' };
}

function Bits({ value, leading }: { value: number; leading: number }): JSX.Element {
  return (
    <div class="bits">
      {PLACES.map((place) => (
        <span key={place} {...roleOf(leading - place)}>
          {(value >> place) & 1}
        </span>
      ))}
    </div>
  );
}

export function FloatingPoint({ children }: FigureProps): JSX.Element {
  const figure = useFigure('floating-point', FIELDS, { world: 'none' });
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
      <Panel title={`${formatNumber(distance)} in binary`}>
        <Bits value={distance} leading={exponent} />
      </Panel>
      <Panel title={`Slid to the left, and read as ${scaled}`}>
        <Bits value={(65536 + mantissa) >> 1} leading={15} />
        <div class="bits bit-roles">
          <span class="tone-orange" data-term="leading">
            1.
          </span>
          <span class="tone-blue" data-term="index" style={{ gridColumn: 'span 8' }}>
            picks the entry
          </span>
          <span class="tone-green" data-term="nudge" style={{ gridColumn: 'span 2' }}>
            nudge
          </span>
          <span class="tone-grey" style={{ gridColumn: 'span 5' }}>
            ignored
          </span>
        </div>
      </Panel>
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
