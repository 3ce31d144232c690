// The numbers in the prose of "Landing", worked out by running the engine.

import { range } from 'd3-array';
import { judge, UNDER } from '../../components/figures/landing/experiments/bridge.ts';
import { tow, towingMph } from '../../components/figures/landing/experiments/grass.ts';
import { logOf, milestonesOf } from '../../components/figures/landing/experiments/log.ts';
import { moveStick } from '../../components/figures/landing/experiments/stick.ts';
import { taxi } from '../../components/figures/landing/experiments/taxi.ts';
import { milesPerHour } from '../../components/kit/readings.ts';
import { toDegrees } from '../../components/kit/vec.ts';
import { flight } from '../../components/runtime/flights.ts';
import { APPROACH } from '../../components/scenarios/landing-approach.ts';
import { UNDER_THE_BRIDGE } from '../../components/scenarios/landing-bridge.ts';
import { CONTROL_TRAVEL } from '../../engine/game/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

export { STRETCH } from '../../components/figures/landing/Approach.tsx';
export { ARRIVAL } from '../../components/figures/landing/experiments/arrival.ts';
export { RIDE_FRAMES } from '../../components/figures/landing/experiments/grass.ts';
export { TAXI } from '../../components/figures/landing/experiments/taxi.ts';
export {
  BONUS_HEIGHT,
  FatalImpact,
  Friction,
  GRAVITY,
  SETTLING_IMPACT,
  TARMAC,
} from '../../engine/game/index.ts';

const gliding = logOf(flight(APPROACH, ACORNSVILLE));
const { touch, stop } = milestonesOf(gliding);
export const approach = {
  steepest: Math.max(...gliding.map(({ sink }) => sink)),
  impact: -gliding[touch].sink,
  touches: gliding.filter(({ touched }) => touched).length,
  score: gliding[stop].score,
};

export const framesToFullTravel = moveStick(40, false).elevator.indexOf(CONTROL_TRAVEL.greatest);

const [braked, hardOver] = [taxi(0, true).track, taxi(CONTROL_TRAVEL.greatest, true).track];
export const stoppingDistance = braked[braked.length - 1].at.z;
export const fastestTurn = toDegrees(hardOver[2].rotation.y - hardOver[1].rotation.y);

export const TOWS = 100;
const wrecksAt = (speed: number): number =>
  range(1, TOWS + 1).filter((seed) => tow(speed, seed).wrecked).length;
export const grass = {
  safe: { mph: towingMph(3), wrecks: wrecksAt(3) },
  fatal: { mph: towingMph(4), wrecks: wrecksAt(4) },
  limit: milesPerHour(4 * 256),
};

const passing = logOf(flight(UNDER_THE_BRIDGE, ACORNSVILLE));
export const stunt = {
  frames: passing.filter(({ owed }) => owed).length,
  upright: passing[passing.length - 1].score,
  inverted: judge(0, UNDER.max.y / 2, true).owed,
};
