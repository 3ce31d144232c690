import type { ComponentChildren, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { World } from '../../../engine/game/tables.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { replaceAddress, writeAddressSoon } from '../../runtime/address-bar.ts';
import { OUR_WORLD, useCurrentWorld } from '../../runtime/world.ts';
import { type Fields, initialState, type StateOf } from './fields.ts';
import { figureNamedIn, readFragment, writeFragment } from './fragment.ts';

/** What an article passes to a figure: its caption. */
export interface FigureProps {
  children?: ComponentChildren;
}

interface Options {
  /** `ours` keeps to our Acornsville whatever the reader has loaded. `none` is for a figure that shows no scenery. */
  readonly world?: 'current' | 'ours' | 'none';
}

/** The part of a figure that does not depend on its fields. */
export interface FigureBase {
  readonly id: string;
  readonly element: RefObject<HTMLElement>;
  readonly world: World;
  /** Says which world is on show. */
  readonly worldNote: string;
  /** Says what was wrong with the link that led here, if anything. */
  readonly notice: string;
  /** How many links have set the figure's state. */
  readonly linksFollowed: number;
  /** The fragment that restores the figure as it is now. */
  fragment(): string;
}

export interface FigureHandle<F extends Fields> extends FigureBase {
  readonly fields: F;
  readonly state: StateOf<F>;
  /** A change made by the reader, which goes into the address bar. */
  set(changes: Partial<StateOf<F>>): void;
  /** A change made by the clock, which does not. */
  advance(changes: Partial<StateOf<F>>): void;
  /** Props that tie a control to a field: its value, its limits and `onChange`. */
  bind<K extends keyof F>(key: K): F[K] & { value: StateOf<F>[K]; onChange(value: StateOf<F>[K]): void };
}

const NOTICES = {
  damaged: 'That link was cut short or garbled, so this is the figure as it starts.',
  newer: 'That link is from a later version of this site, so this is the figure as it starts.',
  otherWorld:
    'That link was made in another world, so the scenery may differ. Load the same disc in the lab to match.',
};

/** A figure's state, kept in step with the page's address. `id` is its anchor, and is permanent, as are its fields. */
export function useFigure<F extends Fields>(id: string, fields: F, options: Options = {}): FigureHandle<F> {
  const element = useRef<HTMLElement>(null);
  const [state, setState] = useState(() => initialState(fields));
  const [link, setLink] = useState<{ count: number; problem?: 'damaged' | 'newer'; world?: string }>({
    count: 0,
  });
  // Two changes can come before the next render, and the second must see the first.
  const latest = useRef(state);
  const { world: choice = 'current' } = options;
  const current = useCurrentWorld();
  const shown = choice === 'current' ? current : OUR_WORLD;

  function advance(changes: Partial<StateOf<F>>): void {
    latest.current = { ...latest.current, ...changes };
    setState(latest.current);
  }
  function fragment(): string {
    return writeFragment(id, latest.current, worldChecksum(shown.world));
  }
  function set(changes: Partial<StateOf<F>>): void {
    advance(changes);
    setLink((before) => (before.problem || before.world ? { count: before.count } : before));
    writeAddressSoon(() => replaceAddress(fragment()));
  }

  useEffect(() => {
    function followLink(): void {
      if (figureNamedIn(location.hash) !== id) return;
      const reading = readFragment(location.hash, fields);
      advance('state' in reading ? reading.state : initialState(fields));
      setLink(({ count }) => ({ count: count + 1, ...reading }));
    }
    followLink();
    addEventListener('hashchange', followLink);
    return () => removeEventListener('hashchange', followLink);
  }, [id]);

  const problem =
    link.problem ?? (link.world && link.world !== worldChecksum(shown.world) ? 'otherWorld' : '');
  const worldNotes = { current: `Scenery: ${shown.name}`, ours: `Always shows ${shown.name}`, none: '' };
  return {
    id,
    element,
    fields,
    state,
    world: shown.world,
    worldNote: worldNotes[choice],
    notice: problem && NOTICES[problem],
    linksFollowed: link.count,
    fragment,
    set,
    advance,
    bind: (key) => ({
      ...fields[key],
      value: state[key],
      onChange: (value) => set({ [key]: value } as Partial<StateOf<F>>),
    }),
  };
}
