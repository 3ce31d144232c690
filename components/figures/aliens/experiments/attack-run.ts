// A dive at one feeding alien, set up so that the sights are on its weak spot.

import type { Game, World } from '../../../../engine/game/index.ts';
import {
  BODY_POINTS,
  checkIfAlienIsHit,
  findActiveAlien,
  ObjectId,
  objectOfSlot,
  resizeFeedingAlien,
  Slot,
  Stage,
  Theme,
} from '../../../../engine/game/index.ts';
import { memo } from '../../../../engine/memo.ts';
import type { Changes } from '../../../../engine/replay/index.ts';
import {
  applyChanges,
  createGame,
  midAir,
  type Scenario,
  type Step,
} from '../../../../engine/replay/index.ts';
import { recordCalls } from '../../../../engine/trace/index.ts';
import { minus, plus, times, toAngle, turned, type Vec, vec } from '../../../kit/vec.ts';

export const FEEDER = objectOfSlot(Slot.firstFeeder);
export const FEEDER_POINTS = [0, 1, 2, 3].map((index) => BODY_POINTS[Slot.firstFeeder].first + index);
export const FIRING_FRAME = 3;

const ALIEN = 7;
/** For each `feedingStage`, the first `alienState` that is of that size. */
const STATE_OF_STAGE = [16, 12, 8, 1];
const DIVE = toAngle(-7);

export interface Feeder {
  /** Starts a wave in which this alien is the last alive. */
  readonly wave: Changes;
  /** A game in which it is standing in its field. */
  readonly game: Game;
  /** Its weak spot, as CheckIfAlienIsHit passes it on. */
  readonly corner: Vec;
  readonly size: Vec;
  readonly centre: Vec;
}

function growFeeder(world: World, stage: number): Feeder {
  const game = createGame(world, 1);
  for (let size: number = Stage.smallest; size >= stage; size--) {
    resizeFeedingAlien(game, FEEDER, size === Stage.smallest);
  }
  const wave = {
    themeStatus: Theme.underWay,
    alienSlot: { [Slot.firstFeeder]: ALIEN },
    alienObjectId: { [ALIEN]: ObjectId.lastField },
    alienState: { [ALIEN]: STATE_OF_STAGE[stage] },
    zObjectPoint: Object.fromEntries(FEEDER_POINTS.map((point) => [point, game.objectPoint.z[point]])),
  };
  applyChanges(game, wave);
  findActiveAlien(game, FEEDER);
  const { calls } = recordCalls(game, () => checkIfAlienIsHit(game, FEEDER));
  const [corner, size] = (calls.find(({ name }) => name === 'CheckAlienWeakSpot')?.args.slice(2) ??
    []) as Vec[];
  return { wave, game, corner, size, centre: plus(corner, times(size, 0.5)) };
}

/** The alien at one `feedingStage`, from 3 (the smallest) to 0. Callers share it. */
export const feederAt = memo(growFeeder);

export interface Approach {
  readonly stage: number;
  /** Feet from the weak spot, a frame before the shot. */
  readonly range: number;
  /** How many feet to the right of its middle the sights are. */
  readonly aim?: number;
}

/** Puts the plane on its dive from the south. The guns will use this attitude in the frame after. */
export function poseFor(world: World, { stage, range, aim = 0 }: Approach): Changes {
  const heading = toAngle((Math.atan(aim / range) * 180) / Math.PI);
  const at = minus(feederAt(world, stage).centre, turned(vec(0, -4, range), vec(DIVE, 0, 0)));
  const level = midAir({ x: Math.round(at.x), y: Math.round(at.y), z: Math.round(at.z) });
  const path = vec(DIVE - Number(level.xRotation), heading, 0);
  const velocity = turned(vec(0, 0, Number(level.zVelocity)), path);
  return {
    ...level,
    xRotation: DIVE,
    yRotation: heading,
    xVelocity: Math.round(velocity.x) | 0,
    yVelocity: Math.round(velocity.y),
    zVelocity: Math.round(velocity.z),
  };
}

/** Two frames for the game to notice the alien, one to aim, and the shot. */
export function attackRun(world: World, approach: Approach, ...afterwards: Step[]): Scenario {
  const pose = poseFor(world, approach);
  return {
    seed: 1,
    steps: [
      { frames: 2, passes: 60, set: { ...pose, ...feederAt(world, approach.stage).wave } },
      { frames: 1, set: pose },
      { frames: 1, keys: ['fire'] },
      ...afterwards,
    ],
  };
}
