import { range } from 'd3-array';
import type { JSX } from 'preact';
import type { Tone } from '../tone.ts';
import './bits.css';

/** Neighbouring bits that mean something together. */
export interface BitGroup {
  readonly meaning?: string;
  /** One, unless given. A group stops at the last bit. */
  readonly count?: number;
  readonly tone?: Tone;
  readonly term?: string;
}

interface Props {
  name: string;
  value: number;
  /** How many bits there are. */
  width?: number;
  tone?: Tone;
  term?: string;
  /** What to print under each bit or group, from the top bit down. */
  meanings: readonly (string | BitGroup)[];
}

/** A number in binary, with what its bits mean. */
export function Bits({ name, value, width = 8, tone = 'ink', term, meanings }: Props): JSX.Element {
  const bits = range(width).map((place) => (value >> (width - 1 - place)) & 1);
  const groups = meanings
    .map((meaning): BitGroup => (typeof meaning === 'string' ? { meaning } : meaning))
    .map((group) => ({ ...group, own: bits.splice(0, group.count ?? 1) }))
    .filter(({ own }) => own.length > 0);
  return (
    <div class={`bits tone-${tone}`} data-term={term}>
      <p>{name}</p>
      <ol style={{ '--width': width }}>
        {groups.map((group, index) => (
          <li
            key={index}
            class={group.tone && `tone-${group.tone}`}
            style={{ '--count': group.own.length }}
            data-term={group.term}
          >
            {group.own.map((bit, place) => (
              <b key={place} class={bit ? 'set' : undefined}>
                {bit}
              </b>
            ))}{' '}
            {group.meaning && <small>{group.meaning}</small>}
          </li>
        ))}
      </ol>
    </div>
  );
}
