import type { JSX } from 'preact';
import { formatNumber } from '../format.ts';
import type { Tone } from '../tone.ts';
import { Range, type RangeProps } from './Range.tsx';

interface Props extends RangeProps {
  /** Prints the value, with its unit. */
  format?: (value: number) => string;
  tone?: Tone;
}

export function Slider({ format = formatNumber, tone = 'ink', ...range }: Props): JSX.Element {
  // Room is kept for the longer end's text, so that the track does not change length under the thumb.
  const letters = Math.max(format(range.min).length, format(range.max).length);
  return (
    <div class={`control slider tone-${tone}`} style={{ '--letters': letters }}>
      <span class="control-name" aria-hidden="true">
        {range.label}
      </span>
      <Range {...range} valueText={format(range.value)} />
      <span class="control-value" aria-hidden="true">
        {format(range.value)}
      </span>
    </div>
  );
}
