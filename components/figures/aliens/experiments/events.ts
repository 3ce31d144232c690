// What became of the shots in a flight, frame by frame.

import { EXPLOSION_FRAMES, Shot } from '../../../../engine/game/index.ts';
import { memo } from '../../../../engine/memo.ts';
import type { Timeline } from '../../../../engine/replay/index.ts';
import type { Vec } from '../../../kit/vec.ts';

export interface Beat {
  readonly firing: boolean;
  readonly hitTimer: number;
  readonly distanceFromHit: number;
  readonly rotation: Vec;
}

export interface Events {
  /** One for each frame, up to any crash. */
  readonly beats: readonly Beat[];
  /** The frames in which a shot hit. */
  readonly hits: readonly number[];
  readonly crashed: boolean;
}

export const eventsOf = memo((timeline: Timeline): Events => {
  const beats: Beat[] = [];
  for (const { game, ending } of timeline.play()) {
    if (ending) break;
    beats.push({
      firing: game.firingStatus !== Shot.none,
      hitTimer: game.hitTimer,
      distanceFromHit: game.distanceFromHit,
      rotation: { ...game.rotation },
    });
  }
  const hits = beats.flatMap(({ hitTimer }, frame) => (hitTimer === EXPLOSION_FRAMES ? frame : []));
  return { beats, hits, crashed: beats.length < timeline.length };
});
