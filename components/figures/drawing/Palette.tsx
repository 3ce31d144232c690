import type { JSX } from 'preact';
import { COLOURS } from '../../../engine/render/index.ts';
import './palette.css';

const COLOUR_NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const MEANINGS = ['neither', 'plane 1', 'plane 2', 'both'];

/** The colour in which each of the four values of a pixel appears. */
export function Palette({ palette }: { palette: ArrayLike<number> }): JSX.Element {
  return (
    <dl class="palette">
      {Array.from(palette, (colour, value) => (
        <div key={value}>
          <dt>
            <b>{value.toString(2).padStart(2, '0')}</b> {MEANINGS[value]}
          </dt>
          <dd>
            <i style={{ background: COLOURS[colour] }} />
            {COLOUR_NAMES[colour]}
          </dd>
        </div>
      ))}
    </dl>
  );
}
