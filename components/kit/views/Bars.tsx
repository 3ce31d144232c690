import type { JSX } from 'preact';
import { formatNumber } from '../format.ts';
import type { Tone } from '../tone.ts';
import './bars.css';

export interface Bar {
  readonly name: string;
  readonly value: number;
  readonly tone?: Tone;
  readonly term?: string;
}

interface Props {
  bars: readonly Bar[];
  /** The value that would fill the width. */
  max: number;
  format?: (value: number) => string;
}

/** A few named amounts, as bars to compare. */
export function Bars({ bars, max, format = formatNumber }: Props): JSX.Element {
  return (
    <dl class="bars">
      {bars.map(({ name, value, tone = 'ink', term }) => (
        <div
          key={name}
          class={`tone-${tone}`}
          data-term={term}
          style={{ '--share': (value / max).toFixed(4) }}
        >
          <dt>{name}</dt>
          <dd>{format(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
