// Following one shot through a flight. Every position comes from the engine, and the cause of its end from a trace.

import type { Game } from '../../../../engine/game/index.ts';
import { CELL, LEFT_TAIL, mapAxes, readObject, TRAIL_ENDS, wrap16 } from '../../../../engine/game/index.ts';
import { memo } from '../../../../engine/memo.ts';
import type { Timeline } from '../../../../engine/replay/index.ts';
import { callAt, stateAfter, stateBefore, traceFrame } from '../../../../engine/trace/index.ts';
import { formatCount, formatNumber } from '../../../kit/format.ts';
import { frameTime, planeOf } from '../../../kit/readings.ts';
import { minus, plus, type Vec } from '../../../kit/vec.ts';

/** The end of one frame. */
export interface Moment {
  readonly at: Vec;
  readonly rotation: Vec;
  /** Objects 12 to 15, unwrapped so that they lie near the plane. A height can be negative. */
  readonly ends: readonly Vec[];
  readonly firing: boolean;
  readonly milliseconds: number;
}

export interface FollowedShot {
  readonly moments: readonly Moment[];
  /** The first and the last frame in which it moved. */
  readonly firedAt: number;
  readonly endedAt: number;
  /** How many frames it moved in. */
  readonly frames: number;
  /** Why it ended, as the end of a sentence. */
  readonly cause: string;
}

export const momentsOf = memo((timeline: Timeline): Moment[] =>
  Array.from(timeline.play(), ({ game }) => {
    const plane = planeOf(game);
    const ends = TRAIL_ENDS.map(({ object }) =>
      plus(plane.at, mapAxes(minus(readObject(game, object), plane.at), wrap16)),
    );
    return { ...plane, ends, firing: game.firingStatus !== 0, milliseconds: frameTime(game) };
  }),
);

const DIRECTIONS = { x: ['to the left', 'to the right'], y: ['below', 'above'], z: ['behind', 'ahead'] };

function causeOfEnd(timeline: Timeline, frame: number): string {
  const trace = traceFrame(timeline, frame);
  let object = LEFT_TAIL.object;
  for (const { name, args, result } of callAt(trace, { routine: 'UpdateBullets' })?.children ?? []) {
    if (name === 'SetObjectCoords') object = args[0] as number;
    if (result === 'bulletUnderground') {
      return `the height of object ${object} read as ${formatNumber(wrap16(trace.end.object.y[object]))} feet, which is underground`;
    }
    if (name === 'CheckLineDistance' && result === false) {
      const [point, cells] = args as [Vec, number];
      const [axis] = (['x', 'y', 'z'] as const).toSorted((a, b) => Math.abs(point[b]) - Math.abs(point[a]));
      const where = `${formatNumber(Math.abs(point[axis]))} feet ${DIRECTIONS[axis][Number(point[axis] > 0)]}`;
      return `object ${object} was ${where}, and the range is ${formatNumber(cells * CELL)}`;
    }
  }
  return 'the game ended it';
}

/** The first shot of a flight. In a world whose guns reach further than ours, it may outlast the flight. */
export const followShot = memo((timeline: Timeline): FollowedShot => {
  const moments = momentsOf(timeline);
  const firedAt = moments.findIndex((_, frame) => timeline.inputAt(frame).keys.has('fire'));
  const end = moments.findIndex(({ firing }, frame) => frame >= firedAt && !firing);
  const endedAt = end < 0 ? moments.length - 1 : end;
  const cause = end < 0 ? 'this flight ran out of frames' : causeOfEnd(timeline, end);
  return { moments, firedAt, endedAt, frames: endedAt - firedAt + 1, cause };
});

/** What has become of the shot by this frame, in a sentence. */
export function shotStatus({ firedAt, endedAt, frames, cause }: FollowedShot, frame: number): string {
  if (frame < firedAt) return 'Not fired yet.';
  if (frame < endedAt) return `In the air: move ${frame - firedAt + 1}.`;
  return `Ended after ${formatCount(frames, 'move')}: ${cause}.`;
}

/** The game on either side of a frame's call of UpdateBullets. If there was none, both are the frame's end. */
export function moveIn(timeline: Timeline, frame: number): { before: Game; after: Game } {
  const trace = traceFrame(timeline, frame);
  const call = callAt(trace, { routine: 'UpdateBullets' });
  return call
    ? { before: stateBefore(trace, call), after: stateAfter(trace, call) }
    : { before: trace.end, after: trace.end };
}
