// The numbers in the prose of "The dashboard", worked out by running the engine.

import { max, mean, range } from 'd3-array';
import { AEROBATICS, LAST_FRAME } from '../../components/figures/dashboard/experiments/aerobatics.ts';
import { compassAt } from '../../components/figures/dashboard/experiments/compass.ts';
import { pixelsChanged } from '../../components/figures/dashboard/experiments/rota.ts';
import { flight } from '../../components/runtime/flights.ts';
import { DASHBOARD } from '../../engine/game/index.ts';
import { CYCLES_PER_SECOND, ROUTINE_MEASUREMENTS as measured } from '../../engine/trace/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

export { COMPASS, COMPASS_STEPS } from '../../components/figures/dashboard/experiments/compass.ts';
export { SHORTEST_FRAME_MS } from '../../components/kit/readings.ts';
export { Gearing } from '../../engine/game/index.ts';

const hands = range(360).map(compassAt);
export const compass = {
  positions: new Set(hands.map(({ tip }) => `${tip.x} ${tip.y}`)).size,
  worstError: max(hands, ({ error }) => error) ?? 0,
};

export const cycles = {
  finding: measured.GetHandVector.cycles,
  redrawing: measured.DrawIndicatorLine.cycles,
};

export const rotaMilliseconds =
  (1000 * (measured.UpdateDashboard.cycles + measured.UpdateDash7To11.cycles)) / CYCLES_PER_SECOND;

export const DASHBOARD_PIXELS = DASHBOARD.width * DASHBOARD.rows;

const aerobatics = flight(AEROBATICS, ACORNSVILLE);
export const meanPixelsChanged = mean(range(LAST_FRAME), (frame) =>
  pixelsChanged(aerobatics.stateAt(frame), aerobatics.stateAt(frame + 1)),
);
