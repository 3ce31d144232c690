// The one clock by which anything plays: a figure, a scrubber or the lab.

import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useInView } from './use-in-view.ts';

/** Calls `tick` once, `pause` milliseconds after the last tick was due. Returns a function that calls it off. */
export type Clock = (pause: number, tick: () => void) => () => void;

/** Counting from when a tick was due keeps the time spent drawing it from slowing the pace. A clock that falls behind does not race. */
export function createClock(): Clock {
  let lastDue: number | undefined;
  return (pause, tick) => {
    const now = performance.now();
    const due = Math.max(now, (lastDue ?? now) + pause);
    const timer = setTimeout(() => {
      lastDue = due;
      tick();
    }, due - now);
    return () => clearTimeout(timer);
  };
}

interface Options {
  readonly playing: boolean;
  /** What is on show. Each new value is held for `pause` milliseconds. */
  readonly showing: unknown;
  readonly pause: number;
}

/** Ticks while something is playing and its element is in view. */
export function useClock(element: RefObject<Element>, options: Options, tick: () => void): void {
  const { playing, showing, pause } = options;
  const isRunning = useInView(element) && playing;
  const clock = useMemo(createClock, [isRunning]);
  const latest = useRef(tick);
  latest.current = tick;
  useLayoutEffect(
    () => (isRunning ? clock(pause, () => latest.current()) : undefined),
    [clock, showing, pause],
  );
}
