// What the timeline shows of a flight: a few numbers for each frame, and its moments of note.

import type { Ending } from '../../../engine/game/index.ts';
import { EXPLOSION_FRAMES } from '../../../engine/game/index.ts';
import type { PlayedFrame } from '../../../engine/replay/index.ts';
import {
  type Cell,
  KEYFRAME_INTERVAL,
  POWER_ON,
  readCell,
  type Timeline,
} from '../../../engine/replay/index.ts';
import { milesPerHour, planeOf } from '../../kit/readings.ts';
import type { Work } from '../../runtime/question.ts';

export interface Incident {
  readonly frame: number;
  readonly kind: 'shot' | 'hit' | Ending;
}

export interface Log {
  /** In feet. */
  readonly heights: number[];
  /** In miles an hour. */
  readonly speeds: number[];
  readonly incidents: Incident[];
}

export function emptyLog(): Log {
  return { heights: [], speeds: [], incidents: [] };
}

export function logFrame({ heights, speeds, incidents }: Log, { frame, game, ending }: PlayedFrame): void {
  heights.push(planeOf(game).at.y);
  speeds.push(milesPerHour(game.velocityP.z));
  // A shot sounds twice, and the first of the two is in the frame that fired it.
  if (game.gunSoundCounter === 1) incidents.push({ frame, kind: 'shot' });
  if (game.hitTimer === EXPLOSION_FRAMES) incidents.push({ frame, kind: 'hit' });
  if (ending) incidents.push({ frame, kind: ending });
}

/** Plays a flight from one frame to its end, showing each frame to `visit`. */
export function* playThrough(timeline: Timeline, visit: (played: PlayedFrame) => void, from = 0): Work<void> {
  for (const played of timeline.play(from)) {
    visit(played);
    if (played.frame % KEYFRAME_INTERVAL === 0) yield (played.frame - from) / (timeline.length - from);
  }
}

/** This also leaves the timeline with all its keyframes, so that any frame is then quick to reach. */
export function* logFlight(timeline: Timeline): Work<Log> {
  const log = emptyLog();
  yield* playThrough(timeline, (played) => logFrame(log, played));
  return log;
}

/** The same at once, for a flight that is short or, being edited, has all its frames already. */
export function logShortFlight(timeline: Timeline): Log {
  const log = emptyLog();
  for (const played of timeline.play()) logFrame(log, played);
  return log;
}

/** A cell at the end of each frame, a list being given by its length, and the frames that leave it different. */
export function* historyOf(timeline: Timeline, cell: Cell): Work<{ values: number[]; changes: number[] }> {
  const values: number[] = [];
  const changes: number[] = [];
  let before = JSON.stringify(readCell(timeline.stateAt(POWER_ON), cell));
  yield* playThrough(timeline, ({ frame, game }) => {
    const value = readCell(game, cell);
    const now = JSON.stringify(value);
    values.push(typeof value === 'number' ? value : value.length);
    if (now !== before) changes.push(frame);
    before = now;
  });
  return { values, changes };
}

export function firstFrames({ heights, speeds, incidents }: Log, frames: number): Log {
  return {
    heights: heights.slice(0, frames),
    speeds: speeds.slice(0, frames),
    incidents: incidents.filter(({ frame }) => frame < frames),
  };
}

/** How the game ended in a frame, if it did. */
export function endingAt({ incidents }: Log, at: number): Ending | undefined {
  const { kind } = incidents.findLast(({ frame }) => frame === at) ?? {};
  return kind === 'shot' || kind === 'hit' ? undefined : kind;
}
