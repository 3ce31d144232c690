import type { JSX } from 'preact';
import { changedBytes } from '../../engine/world/index.ts';
import { formatCount } from '../kit/format.ts';
import { previousWorld, shownWorld, work } from './session/work.ts';

/** What the last edit, or the drag under way, did to the tables. */
export function Bytes(): JSX.Element {
  const world = shownWorld.value;
  const { base } = work.value;
  const bytes = changedBytes(previousWorld.value ?? base, world);
  return (
    <section class="shop-change" aria-label="Bytes">
      <h3>
        The last change{' '}
        <span>
          {formatCount(bytes.length, 'byte')}, and {changedBytes(base, world).length} in all
        </span>
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ul class="shop-bytes" tabIndex={0} aria-label="The bytes that changed">
        {bytes.length === 0 && <li>Changed bytes appear here.</li>}
        {bytes.map(({ table, index, was, now }) => (
          <li key={table + index}>
            <code>
              {table}[{index}]
            </code>{' '}
            <span>
              {was} → <b>{now}</b>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
