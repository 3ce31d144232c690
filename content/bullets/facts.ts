// The numbers in the prose of "Bullets", worked out by running the engine.

import { sum } from 'd3-array';
import { highShot } from '../../components/figures/bullets/Ceiling.tsx';
import {
  aimedScenario,
  FIRING_PLACE,
  firingIn,
  StepIndex,
} from '../../components/figures/bullets/experiments/aimed-shot.ts';
import { convergenceAfter } from '../../components/figures/bullets/experiments/convergence.ts';
import { parkedShot } from '../../components/figures/bullets/experiments/parked-shot.ts';
import { followShot } from '../../components/figures/bullets/experiments/shot.ts';
import { BROWNING_SPEED, FRAMES_A_SECOND } from '../../components/figures/bullets/experiments/speeds.ts';
import { BROWNING_ROUNDS_A_MINUTE } from '../../components/figures/bullets/experiments/trigger.ts';
import { ENDS } from '../../components/figures/bullets/trails.ts';
import { milesPerHour } from '../../components/kit/readings.ts';
import { minus } from '../../components/kit/vec.ts';
import { flight } from '../../components/runtime/flights.ts';
import { FIRE_AND_PULL_UP } from '../../components/scenarios/bullets-pull.ts';
import { FIRE_AND_FLY_STRAIGHT } from '../../components/scenarios/bullets-straight.ts';
import {
  CELL,
  LEFT_TAIL_START,
  Line,
  MUZZLE_SPEED,
  readObject,
  readPoint,
  START,
} from '../../engine/game/index.ts';
import { ACORNSVILLE, pointOffset } from '../../engine/world/index.ts';

const straightFlight = flight(FIRE_AND_FLY_STRAIGHT, ACORNSVILLE);
export const straight = followShot(straightFlight);
export const pullingUp = followShot(flight(FIRE_AND_PULL_UP, ACORNSVILLE));

const inTheAir = straight.moments.slice(straight.firedAt, straight.endedAt + 1);
export const seconds = sum(inTheAir, ({ milliseconds }) => milliseconds) / 1000;
export const browning = {
  speed: BROWNING_SPEED,
  rate: BROWNING_ROUNDS_A_MINUTE,
  roundsPerShot: (BROWNING_ROUNDS_A_MINUTE * seconds) / 60,
};

export const tailStart = LEFT_TAIL_START;
export const length = pointOffset(ACORNSVILLE, ENDS[1].point).feet;
export const gap = pointOffset(ACORNSVILLE, ENDS[2].point).feet;
export const range = ACORNSVILLE.maxLineDistance[Line.leftTrail] * CELL;

export const pace = FRAMES_A_SECOND;
export const muzzle = {
  perFrame: MUZZLE_SPEED,
  byDial: MUZZLE_SPEED * FRAMES_A_SECOND.dial,
  atBest: MUZZLE_SPEED * FRAMES_A_SECOND.fastest,
  wrapsAtMph: milesPerHour(256 * (256 - MUZZLE_SPEED)),
};

const levelSteps = firingIn(aimedScenario({ pitch: 0, heading: 0, roll: 0 }), ACORNSVILLE);
const fired = levelSteps[StepIndex.last].after;
const [leftTail, leftHead, rightTail] = ENDS.map(({ object }) =>
  minus(readObject(fired, object), FIRING_PLACE),
);

/** What rounding does to a shot fired level and due north. */
export const level = {
  aimed: readPoint(levelSteps[StepIndex.aimVelocity].after, ENDS[0].velocity).z,
  speed: readPoint(fired, ENDS[0].velocity).z,
  left: -leftTail.x,
  right: rightTail.x,
  length: leftHead.z - leftTail.z,
};

export const moves = [1, 2, 3].map((count) => convergenceAfter(straightFlight, count));

export const parked = { ...parkedShot(ACORNSVILLE, START.y), eye: START.y };
export const high = followShot(flight(highShot(), ACORNSVILLE));
