// The numbers in the prose of "The dashboard", worked out by running the engine.

import { max, range } from 'd3-array';
import { compassAt } from '../../components/figures/dashboard/experiments/compass.ts';
import { Gearing } from '../../engine/game/index.ts';
import { CYCLES_PER_SECOND, ROUTINE_MEASUREMENTS as measured } from '../../engine/trace/index.ts';

export { COMPASS_STEPS } from '../../components/figures/dashboard/experiments/compass.ts';
export { Gearing, measured };

const hands = range(360).map(compassAt);
export const compass = {
  positions: new Set(hands.map(({ tip }) => `${tip.x} ${tip.y}`)).size,
  worstError: max(hands, ({ error }) => error) ?? 0,
};

export const rotaMilliseconds =
  (1000 * (measured.UpdateDashboard.cycles + measured.UpdateDash7To11.cycles)) / CYCLES_PER_SECOND;
