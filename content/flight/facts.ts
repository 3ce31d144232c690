// The numbers in the prose of "Flight", worked out by running the engine.

import { balance } from '../../components/figures/flight/Balance.tsx';
import { handsOff } from '../../components/figures/flight/experiments/hands-off.ts';
import { type Moment, momentsOf } from '../../components/figures/flight/experiments/moments.ts';
import { STALLS, stallIn } from '../../components/figures/flight/experiments/stalls.ts';
import { planeAt } from '../../components/figures/flight/experiments/tunnel.ts';
import { renamingsIn } from '../../components/figures/flight/Loop.tsx';
import { milestonesOf, TAKE_OFF } from '../../components/figures/flight/TakeOff.tsx';
import { reboundsOf } from '../../components/figures/flight/Touchdown.tsx';
import { milesPerHour } from '../../components/kit/readings.ts';
import { flight } from '../../components/runtime/flights.ts';
import { LOOP_FLIGHT } from '../../components/scenarios/flight-loop.ts';
import { FULL_THROTTLE, RECOVERY_SPEED } from '../../engine/game/index.ts';
import type { Scenario } from '../../engine/replay/index.ts';
import { CYCLES_PER_SECOND, ROUTINE_MEASUREMENTS } from '../../engine/trace/index.ts';
import { ANY_WORLD } from '../any-world.ts';

export { STALL_ANGLE } from '../../components/figures/flight/experiments/stalls.ts';
export { MAGNIFICATION } from '../../components/figures/flight/force-arrows.ts';
export { Drag, GRAVITY, Lift } from '../../engine/game/index.ts';

const flown = (scenario: Scenario): Moment[] => momentsOf(flight(scenario, ANY_WORLD));

export const stepMilliseconds = (1000 * ROUTINE_MEASUREMENTS.ApplyFlightModel.cycles) / CYCLES_PER_SECOND;

const looping = flown(LOOP_FLIGHT);
export const loop = {
  entry: looping[0].mph,
  slowest: Math.min(...looping.map(({ mph }) => mph)),
  renamings: renamingsIn(looping),
};

function stallOf(scenario: Scenario): { before: Moment; after: Moment; lost: number } {
  const moments = flown(scenario);
  const { from, to } = stallIn(moments);
  const lost = moments[from].at.y - moments[to].at.y;
  return { before: moments[from - 1], after: moments[from], lost };
}
export const slow = stallOf(STALLS.slow);
export const fast = stallOf(STALLS.fast);
export const recoveryMph = milesPerHour(RECOVERY_SPEED);

export const cleanDrag = planeAt().dragFactor;
export const clean = balance(FULL_THROTTLE, 'clean');
export const wheelsDown = balance(FULL_THROTTLE, 'wheels');

function cruiseAt(throttle: number): { percent: number; mph: number } {
  return { percent: (100 * throttle) / FULL_THROTTLE, mph: handsOff(throttle).mph };
}
export const cruise = { level: cruiseAt(planeAt().thrust), more: cruiseAt(840), less: cruiseAt(720) };

const rolling = flown(TAKE_OFF);
const { tailUp, airborne } = milestonesOf(rolling);
export const takeOff = {
  tailUp: rolling[tailUp],
  airborne: rolling[airborne],
  run: rolling[airborne].at.z - rolling[0].at.z,
};

export const [, bellyOnGrass] = reboundsOf(false);
