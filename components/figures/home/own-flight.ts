// A flight of the reader's own, which starts from a frame of the opening one.

import type { Key } from '../../../engine/game/index.ts';
import type { Timeline } from '../../../engine/replay/index.ts';

export interface OwnFlight {
  /** Its last frame is the one on show. */
  readonly timeline: Timeline;
  readonly status: 'flying' | 'paused' | 'over';
}

/** Twenty minutes or so, which a link to the lab can still hold. */
const LONGEST_FLIGHT = 12_000;

export function takeOver(opening: Timeline, frame: number): OwnFlight {
  return { timeline: opening.branch(frame + 1), status: 'flying' };
}

/** One frame more. The frame in which a game ends also sets up the next, so the flight stops just short of it. */
export function flyOn({ timeline }: OwnFlight, keys: readonly Key[]): OwnFlight {
  const frame = timeline.length;
  timeline.append({ frames: 1, ...(keys.length > 0 && { keys }) });
  const [{ ending }] = timeline.play(frame);
  return ending || frame >= LONGEST_FLIGHT
    ? { timeline: timeline.branch(frame), status: 'over' }
    : { timeline, status: 'flying' };
}
