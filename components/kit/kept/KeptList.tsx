import type { JSX } from 'preact';
import { familyOf, isPersistent, type Kept } from '../../runtime/shelf.ts';
import { formatCount } from '../format.ts';
import { type KeptActions, KeptRow } from './KeptRow.tsx';
import './kept.css';

interface Props extends KeptActions {
  /** The words for one of a family's later members, and for several: "retry", "retries". */
  offshoots?: readonly [one: string, many: string];
}

/** The family that changed last comes first. Each is led by the one that the rest came from, if that is still there. */
function families(all: readonly Kept[]): Kept[][] {
  const byId = new Map<string, Kept[]>();
  for (const kept of all) {
    const family = byId.get(familyOf(kept)) ?? [];
    byId.set(familyOf(kept), kept.id === familyOf(kept) ? [kept, ...family] : [...family, kept]);
  }
  return [...byId.values()];
}

/** All that is on a shelf, to open, rename, save or delete. */
export function KeptList({
  offshoots = ['other version', 'other versions'],
  ...actions
}: Props): JSX.Element {
  const { shelf, noun, openId } = actions;
  const all = shelf.all.value;
  if (all.length === 0) return <p class="kept-note">No {noun}s yet. Those that you make are kept here.</p>;
  return (
    <div class="kept">
      <ul aria-label={`Your ${noun}s`}>
        {families(all).map(([first, ...rest]) => (
          <li key={first.id}>
            <KeptRow kept={first} {...actions} />
            {rest.length > 0 && (
              <details open={rest.some(({ id, isStored }) => id === openId || !isStored) || undefined}>
                <summary>
                  {rest.length} {offshoots[rest.length === 1 ? 0 : 1]}
                </summary>
                <ul>
                  {rest.map((kept) => (
                    <li key={kept.id}>
                      <KeptRow kept={kept} {...actions} />
                    </li>
                  ))}
                </ul>
              </details>
            )}
          </li>
        ))}
      </ul>
      <p class="kept-note">
        {formatCount(all.length, noun)}, in this browser alone.{' '}
        {isPersistent.value
          ? 'It has agreed to keep what it stores until you clear it.'
          : 'A browser may clear what it stores (Safari does after a week away), so save any that matter.'}
      </p>
    </div>
  );
}
