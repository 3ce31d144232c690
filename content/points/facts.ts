// The numbers in the prose of "Points", worked out by running the engine.

import { savingsIn } from '../../components/figures/points/experiments/work-saved.ts';
import { SHOT_FRAME, shotTrace } from '../../components/figures/shared/bridge-shot.ts';
import { projectedPoints } from '../../components/inspector/point-places.ts';
import { POINT_COUNT } from '../../engine/game/index.ts';
import { ROUTINE_MEASUREMENTS, variableAddress } from '../../engine/trace/index.ts';
import { ACORNSVILLE, AXES } from '../../engine/world/index.ts';

export { TOWER_TOP } from '../../components/figures/points/experiments/tower.ts';
export { CELL, LINE_POINT_COUNT, OBJECT_COUNT } from '../../engine/game/index.ts';
export { POINT_COUNT, SHOT_FRAME };

const TABLES = AXES.flatMap((axis) => [`${axis}PointHi`, `${axis}PointLo`]);
export const addresses = Object.fromEntries(TABLES.map((name) => [name, Number(variableAddress(name))]));
export const tableBytes = TABLES.length * POINT_COUNT;

const trace = shotTrace(ACORNSVILLE);
export const projected = projectedPoints(trace).length;
export const savings = savingsIn(trace);

export const cycles = {
  anchor: ROUTINE_MEASUREMENTS.SetPointCoords.cycles,
  corner: ROUTINE_MEASUREMENTS.SetObjPointCoords.cycles,
};
