// A question about a whole flight is answered by playing it again with a light watcher. The answers are kept for
// each stretch between two keyframes, and a stretch is played only when it is first asked about.

import type { Game } from '../game/index.ts';
import { memo } from '../memo.ts';
import { KEYFRAME_INTERVAL, POWER_ON, type Timeline } from './timeline.ts';

export interface Stretch {
  readonly first: number;
  /** One past its last frame. */
  readonly end: number;
}

/** Power-on is a stretch by itself. */
export function stretchAround(timeline: Timeline, frame: number): Stretch {
  if (frame === POWER_ON) return { first: POWER_ON, end: 0 };
  const first = frame - (frame % KEYFRAME_INTERVAL);
  return { first, end: Math.min(first + KEYFRAME_INTERVAL, timeline.length) };
}

/** `summarise` is given the game as it stands before the stretch, to play as it likes. */
export function cachedByStretch<T>(
  summarise: (timeline: Timeline, game: Game, stretch: Stretch) => T,
): (timeline: Timeline, frame: number) => Stretch & { readonly summary: T } {
  const summariesOf = memo((_: Timeline) => new Map<number, Stretch & { summary: T }>());
  return (timeline, frame) => {
    timeline.checkFrame(frame);
    const cache = summariesOf(timeline);
    const stretch = stretchAround(timeline, frame);
    let entry = cache.get(stretch.first);
    // The last stretch grows while someone is flying.
    if (!entry || entry.end <= frame) {
      entry = { ...stretch, summary: summarise(timeline, timeline.stateBefore(stretch.first), stretch) };
      cache.set(stretch.first, entry);
    }
    return entry;
  };
}
