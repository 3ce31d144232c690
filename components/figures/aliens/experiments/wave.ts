// A whole wave of aliens. That is thousands of frames, so once they have landed only their own routines are run.

import type { Game } from '../../../../engine/game/index.ts';
import {
  AlienState,
  alienInAcornsville,
  CRUISING_HEIGHT,
  FRAMES_PER_TICK,
  findActiveAlien,
  isDead,
  low,
  ObjectId,
  readObject,
  scoreHitPoints,
  Theme,
  updateAliens,
} from '../../../../engine/game/index.ts';
import { memo } from '../../../../engine/memo.ts';
import type { Scenario, Timeline } from '../../../../engine/replay/index.ts';
import { midAir } from '../../../../engine/replay/index.ts';
import type { Vec } from '../../../kit/vec.ts';

/** The pilot cruises north, and ignores the invasion. */
export const INVASION: Scenario = {
  seed: 4,
  steps: [
    { frames: 12000, set: { ...midAir({ x: 50917, y: 1000, z: 14500 }), themeStatus: Theme.starting } },
  ],
};
const ALL_LANDED = 32;

export type Phase = 'dormant' | 'feeding' | 'waiting' | 'attacking' | 'dead';

export interface Tick {
  readonly frame: number;
  readonly phases: readonly Phase[];
  readonly attacker: Vec;
}

export interface Wave {
  /** Where each alien's field is. */
  readonly fields: readonly Vec[];
  /** The start, each tick, and the frame in which the wave ended. */
  readonly ticks: readonly Tick[];
  readonly tooLate: boolean;
}

function phaseOf(game: Game, alien: number): Phase {
  const state = game.alienState[alien];
  if (isDead(game, alien)) return 'dead';
  if (state === AlienState.dormant) return 'dormant';
  if (state === AlienState.fed) return 'waiting';
  return state < AlienState.fed ? 'feeding' : 'attacking';
}

function runWave(timeline: Timeline, shootAttackers: boolean): Wave {
  const game = timeline.stateAt(ALL_LANDED);
  const fields = Array.from(game.alienObjectId, (field) => readObject(game, field));
  const tickAt = (frame: number): Tick => ({
    frame,
    phases: fields.map((_, alien) => phaseOf(game, alien)),
    attacker: readObject(game, ObjectId.attacker),
  });
  const ticks = [tickAt(ALL_LANDED)];
  for (let frame = ALL_LANDED + 1; game.themeStatus === Theme.underWay; frame++) {
    if (alienInAcornsville(game)) return { fields, ticks: [...ticks, tickAt(frame)], tooLate: true };
    if (shootAttackers && game.object.y[ObjectId.attacker] >= CRUISING_HEIGHT) {
      game.hitObjectId = ObjectId.attacker;
      scoreHitPoints(game);
    }
    game.mainLoopCounter = low(game.mainLoopCounter + 1);
    updateAliens(game);
    // In a whole frame, it is the search for visible lines that stands the attacker in its field.
    findActiveAlien(game, ObjectId.attacker);
    if (game.mainLoopCounter % FRAMES_PER_TICK === 0) ticks.push(tickAt(frame));
  }
  return { fields, ticks, tooLate: false };
}

/** The wave if it is left alone, and if each attacker is killed at the top of its climb. */
export const WAVES = {
  ignore: memo((timeline: Timeline) => runWave(timeline, false)),
  defend: memo((timeline: Timeline) => runWave(timeline, true)),
};
