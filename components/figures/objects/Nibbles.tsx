import type { JSX } from 'preact';
import type { Offset } from '../../../engine/world/index.ts';
import { AXES } from '../../../engine/world/index.ts';
import './objects.css';

function Nibble({ name, value, style }: { name: string; value: number; style: string }): JSX.Element {
  const tone = { unused: 'grey', scale: 'purple' }[style] ?? 'orange';
  return (
    <span class={`tone-${tone}`} data-term={style}>
      <b>{style === 'unused' ? '·' : value}</b> {name}
    </span>
  );
}

/** An offset's three bytes, each split into its halves. */
export function Nibbles({ offset: { digits, scale } }: { offset: Offset }): JSX.Element {
  return (
    <dl class="nibbles">
      {['east', 'up', 'north'].map((name, axis) => {
        const upper = name === 'north' ? 'scale' : 'unused';
        return (
          <div key={name}>
            <dt>{AXES[axis]}ObjectPoint</dt>
            <dd>
              <Nibble name={upper} value={scale} style={upper} />
              <Nibble name={name} value={digits[AXES[axis]]} style="digits" />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
