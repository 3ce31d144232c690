import type { JSX } from 'preact';
import type { Tone } from '../../kit/tone.ts';
import './bits.css';

interface Props {
  name: string;
  byte: number;
  tone: Tone;
  term?: string;
  /** What to print under each bit, from the top one down. */
  meanings: readonly string[];
}

/** The eight bits of a byte. */
export function Bits({ name, byte, tone, term, meanings }: Props): JSX.Element {
  return (
    <div class={`bits tone-${tone}`} data-term={term}>
      <p>{name}</p>
      <ol>
        {meanings.map((meaning, place) => {
          const bit = (byte >> (7 - place)) & 1;
          return (
            <li key={place} class={bit ? 'set' : undefined}>
              <b>{bit}</b> <small>{meaning}</small>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
