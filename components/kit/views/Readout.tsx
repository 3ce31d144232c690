import type { JSX } from 'preact';
import type { Tone } from '../tone.ts';
import './readout.css';

export interface Reading {
  readonly name: string;
  readonly value: string | number;
  readonly tone?: Tone;
  readonly term?: string;
}

/** A row of named values. Each has a fixed share of the width, so that nothing moves as they change. */
export function Readout({ readings }: { readings: readonly Reading[] }): JSX.Element {
  return (
    <dl class="readout">
      {readings.map(({ name, value, tone = 'ink', term }) => (
        <div key={name} class={`tone-${tone}`} data-term={term}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
