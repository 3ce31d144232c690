import { useEffect, useState } from 'preact/hooks';
import { useClock } from '../../runtime/clock.ts';
import type { Fields, StateOf } from './fields.ts';
import type { FigureHandle } from './use-figure.ts';

interface Options {
  /** Milliseconds for which the present position stays on show. `frameTime(game)` gives the BBC Micro's pace. */
  readonly pause: number;
  readonly min?: number;
  readonly max: number;
  readonly loop?: boolean;
  /** Starts unasked, unless the reader prefers reduced motion or came by a link to one moment. */
  readonly autoplay?: boolean;
}

/** Ready to be spread into a Scrubber. */
export interface Playback {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly playing: boolean;
  /** Stops, and goes to a position. */
  onChange(value: number): void;
  onToggle(): void;
  /** Plays on from a position. */
  playFrom(value: number): void;
}

/** Counts one of a figure's fields up by the clock. It does no work while paused or out of view. */
export function usePlayback<F extends Fields>(
  figure: FigureHandle<F>,
  key: keyof F,
  options: Options,
): Playback {
  const { pause, min = 0, max, loop, autoplay } = options;
  const [playing, setPlaying] = useState(false);
  const value = Math.min(max, Math.max(min, Number(figure.wanted[key])));
  const at = (position: number): Partial<StateOf<F>> => ({ [key]: position }) as Partial<StateOf<F>>;

  useEffect(() => {
    const wanted = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    setPlaying(Boolean(autoplay) && wanted && !figure.linksFollowed);
  }, [figure.linksFollowed]);

  useClock(figure.element, { playing: playing && !figure.isBusy, showing: value, pause }, () => {
    const next = value < max ? value + 1 : loop ? min : max;
    figure.advance(at(next));
    if (next === max && !loop) setPlaying(false);
  });

  function go(position: number, play: boolean): void {
    setPlaying(play);
    figure.set(at(position));
  }
  return {
    value,
    min,
    max,
    playing,
    onChange: (position) => go(position, false),
    onToggle: () => go(!playing && value >= max ? min : value, !playing),
    playFrom: (position) => go(position, true),
  };
}
