import { readPoint, STRAIGHT_AHEAD, TRAIL_ENDS } from '../../../../engine/game/index.ts';
import type { Timeline } from '../../../../engine/replay/index.ts';
import type { Vec } from '../../../kit/vec.ts';
import { followShot, moveIn } from './shot.ts';

export interface Convergence {
  readonly frame: number;
  /** The four ends as the pilot sees them, in feet, before they are projected. */
  readonly ends: readonly Vec[];
  /** The two heads on the screen. */
  readonly pixels: readonly Vec[];
  readonly feetApart: number;
  readonly pixelsApart: number;
  /** How far the heads are below the point straight ahead. */
  readonly rowsDown: number;
}

/** How the trails lie after a number of moves, in three dimensions and on the screen. */
export function convergenceAfter(timeline: Timeline, moves: number): Convergence {
  const frame = followShot(timeline).firedAt + moves - 1;
  const [moved, drawn] = [moveIn(timeline, frame).after, timeline.stateAt(frame)];
  const ends = TRAIL_ENDS.map(({ point }) => readPoint(moved, point));
  const pixels = [TRAIL_ENDS[1], TRAIL_ENDS[3]].map(({ point }) => readPoint(drawn, point));
  return {
    frame,
    ends,
    pixels,
    feetApart: ends[3].x - ends[1].x,
    pixelsApart: pixels[1].x - pixels[0].x,
    rowsDown: STRAIGHT_AHEAD.y - pixels[0].y,
  };
}
