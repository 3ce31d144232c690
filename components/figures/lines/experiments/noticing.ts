// How long a line was kept waiting. The engine itself says when the line was ready: each frame is run again with
// the line moved to the front of the queue.

import type { Game } from '../../../../engine/game/index.ts';
import {
  findVerdict,
  isListed,
  type LineStroke,
  stageOf,
  strokesDrawnBy,
  verdictAt,
} from '../../../../engine/questions/index.ts';
import type { Timeline } from '../../../../engine/replay/index.ts';

export interface Wait {
  readonly line: number;
  /** The first of the unbroken run of frames in which the line would have passed, had anything looked at it. */
  readonly ready: number;
  /** The frame in which it reached the front, and joined `linesToShow`. */
  readonly noticed: number;
}

/** The start of a frame, with a hidden line moved to the front of the queue. */
function jumpQueue(timeline: Timeline, line: number, frame: number): Game {
  const game = timeline.stateBefore(frame);
  timeline.prepare(game, frame);
  const place = game.linesToHide.indexOf(line);
  if (place >= 0) game.linesToHide.unshift(...game.linesToHide.splice(place, 1));
  return game;
}

function wouldBeListed(timeline: Timeline, line: number, frame: number): boolean {
  const game = jumpQueue(timeline, line, frame);
  timeline.run(game, frame);
  return game.linesToShow.includes(line);
}

/** What a hidden line would have put on the screen, had it been looked at in this frame. */
export function missedStrokes(timeline: Timeline, line: number, frame: number): LineStroke[] {
  const game = jumpQueue(timeline, line, frame);
  return strokesDrawnBy(() => timeline.run(game, frame)).filter((drawn) => drawn.line === line);
}

/** The first frame, from `from` on, in which a line leaves the queue for `linesToShow`. */
function firstNoticed(timeline: Timeline, line: number, from: number): number | undefined {
  const listedIn = (frame: number): boolean => isListed(verdictAt(timeline, line, frame));
  for (let frame = from; frame < timeline.length; frame++) {
    if (listedIn(frame) && !listedIn(frame - 1)) return frame;
  }
  return undefined;
}

export function firstWait(timeline: Timeline, line: number, from: number): Wait | undefined {
  const noticed = firstNoticed(timeline, line, from);
  if (noticed === undefined) return undefined;
  // It failed when it was last looked at, so it cannot have been ready before that.
  const lastLook = findVerdict(timeline, line, noticed - 1, -1, (verdict) => stageOf(verdict) !== 'queued');
  let ready = Math.max(from, (lastLook?.frame ?? 0) + 1);
  for (let frame = ready; frame < noticed; frame++) {
    if (!wouldBeListed(timeline, line, frame)) ready = frame + 1;
  }
  return { line, ready, noticed };
}
