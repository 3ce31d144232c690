// What happened in each frame of a landing or a stunt.

import { LandingStatus, Sound, whole } from '../../../../engine/game/index.ts';
import { memo } from '../../../../engine/memo.ts';
import type { Timeline } from '../../../../engine/replay/index.ts';
import { milesPerHour } from '../../../kit/readings.ts';
import { type Vec, vec } from '../../../kit/vec.ts';
import { clearanceOf } from './rig.ts';

export interface Entry {
  /** In feet. Its y is the wheels' clearance. */
  readonly at: Vec;
  readonly rotation: Vec;
  readonly mph: number;
  /** In 256ths of a foot a frame. Just after a touch on the runway, it is the impact, reversed. */
  readonly sink: number;
  readonly touched: boolean;
  readonly phase: 'flying' | 'rolling' | 'stopped';
  /** In points, not the game's tens. */
  readonly owed: number;
  readonly score: number;
}

/** One entry for each frame, as far as a crash. */
export const logOf = memo((timeline: Timeline): Entry[] => {
  const log: Entry[] = [];
  for (const { game, ending } of timeline.play()) {
    if (ending) break;
    const isMoving = game.landingStatus === LandingStatus.moving;
    log.push({
      at: vec(game.plane.x / 256, Math.max(0, clearanceOf(game)), game.plane.z / 256),
      rotation: { ...game.rotation },
      mph: milesPerHour(game.velocityP.z),
      sink: -whole(game.velocity.y),
      touched: game.sounds.some(({ id }) => id === Sound.touchdown.id),
      phase: game.onGround ? (isMoving ? 'rolling' : 'stopped') : 'flying',
      owed: 10 * game.pointsToAward,
      score: 10 * game.score,
    });
  }
  return log;
});

/** The first frame with the wheels touching, with the plane down for good, and at rest. −1 is never. */
export function milestonesOf(log: readonly Entry[]): { touch: number; down: number; stop: number } {
  return {
    touch: log.findIndex(({ touched }) => touched),
    down: log.findIndex(({ phase }) => phase === 'rolling'),
    stop: log.findIndex(({ phase }) => phase === 'stopped'),
  };
}
