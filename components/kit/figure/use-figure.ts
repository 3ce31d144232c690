import type { ComponentChildren, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  type Arrival,
  followAddress,
  lastArrival,
  replaceAddress,
  writeAddressSoon,
} from '../../runtime/address-bar.ts';
import type { Declaration } from './declaration.ts';
import { type Fields, initialState, type StateOf } from './fields.ts';
import { figureNamedIn, type LinkReading, readFragment, writeFragment } from './fragment.ts';
import { leftAs, noteChange } from './left-as.ts';
import { checksumOf, type FigureWorld, useFigureWorld } from './use-world.ts';

/** What an article passes to a figure: its caption. */
export interface FigureProps {
  children?: ComponentChildren;
}

/** The part of a figure that does not depend on its fields. */
export interface FigureBase extends Omit<FigureWorld, 'prefer'> {
  readonly id: string;
  readonly element: RefObject<HTMLElement>;
  /** Says what was wrong with the link that led here, if anything. */
  readonly notice: string;
  /** How many times a link, or Back, has set the figure's state. */
  readonly linksFollowed: number;
  /** True while it shows an earlier state, because the worker has yet to answer for the present one. */
  readonly isBusy: boolean;
  /** The fragment that restores the figure as it is now. */
  fragment(): string;
}

export interface FigureHandle<F extends Fields> extends FigureBase {
  /** The state to draw. */
  readonly state: StateOf<F>;
  /** The state that the controls show. It is ahead of `state` while the figure is busy. */
  readonly wanted: StateOf<F>;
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

interface Link {
  readonly count: number;
  readonly problem?: 'damaged' | 'newer';
  readonly world?: string;
}

/** A figure's state, kept in step with the page's address. */
export function useFigure<F extends Fields>({ id, fields, world: choice }: Declaration<F>): FigureHandle<F> {
  const element = useRef<HTMLElement>(null);
  const [state, setState] = useState(() => initialState(fields));
  const [link, setLink] = useState<Link>({ count: 0 });
  const { world, worldNote, offer, prefer } = useFigureWorld(choice);
  // Two changes can come before the next render, and the second must see the first.
  const latest = useRef({ state, world }).current;
  latest.world = world;

  function fragment(): string {
    return writeFragment(id, latest.state, checksumOf(latest.world));
  }
  function advance(changes: Partial<StateOf<F>>): void {
    latest.state = { ...latest.state, ...changes };
    setState(latest.state);
    noteChange(id, fragment);
  }
  function set(changes: Partial<StateOf<F>>): void {
    advance(changes);
    setLink((before) => (before.problem || before.world ? { count: before.count } : before));
    writeAddressSoon(() => replaceAddress(fragment()));
  }
  function toggleWorld(): void {
    offer?.toggle();
    set({});
  }

  useEffect(() => {
    function open(from: string, start?: StateOf<F>): LinkReading<F> {
      const reading = readFragment(from, fields, start);
      advance('state' in reading ? reading.state : initialState(fields));
      prefer('world' in reading ? reading.world : undefined);
      setLink(({ count }) => ({ count: count + 1, ...reading }));
      return reading;
    }
    function follow(arrival: Arrival): void {
      if (figureNamedIn(location.hash) !== id) return;
      const isInProse = arrival === 'link';
      // A link in the prose changes only what it names, and the address then has to tell the whole story.
      const reading = open(location.hash, isInProse ? latest.state : undefined);
      if (isInProse && 'state' in reading) replaceAddress(writeFragment(id, reading.state, reading.world));
    }
    const left = leftAs(id);
    if (left) open(left);
    const arrival = lastArrival();
    if (arrival || !left) follow(arrival ?? 'outside');
    return followAddress(follow);
  }, [id]);

  const problem = link.problem ?? (link.world && link.world !== checksumOf(world) ? 'otherWorld' : '');
  return {
    id,
    element,
    state,
    wanted: state,
    world,
    worldNote,
    offer: offer && { ...offer, toggle: toggleWorld },
    notice: problem && NOTICES[problem],
    linksFollowed: link.count,
    isBusy: false,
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
