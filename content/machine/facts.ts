// The numbers in "The machine", and the tables that its figures are given, so that they need not fetch them as script.

import { sum } from 'd3-array';
import type { Costs } from '../../components/figures/machine/Budget.tsx';
import { followCorner } from '../../components/figures/machine/experiments/corner.ts';
import { activityIn } from '../../components/figures/machine/experiments/memory-activity.ts';
import {
  ARITHMETIC_TABLES,
  type Item,
  memoryItems,
} from '../../components/figures/machine/experiments/memory-layout.ts';
import { STILL_FRAME } from '../../components/figures/machine/experiments/scene.ts';
import { MOMENTS } from '../../components/figures/machine/MemoryMap.tsx';
import { sizeOf } from '../../components/figures/machine/MemoryPicture.tsx';
import { frameTime, milesPerHour } from '../../components/kit/readings.ts';
import { flight } from '../../components/runtime/flights.ts';
import { UNDER_THE_BRIDGE } from '../../components/scenarios/machine-bridge.ts';
import {
  CYCLES_PER_SECOND,
  DRAWING_CYCLES,
  PART_CYCLES,
  ROUTINE_MEASUREMENTS,
  traceFrame,
} from '../../engine/trace/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

export { LINE_POINT_COUNT } from '../../engine/game/index.ts';
export { RAM_SIZE } from '../../engine/machine/index.ts';
export { ROUTINE_MEASUREMENTS as measured };

const trace = traceFrame(flight(UNDER_THE_BRIDGE, ACORNSVILLE), STILL_FRAME);

export const speed = milesPerHour(trace.end.velocityP.z);
export const frameMilliseconds = frameTime(trace.end);
export const lines = ACORNSVILLE.numberOfLines[0];
export const corner = followCorner(trace);
export const activity = activityIn(trace, MOMENTS);
export const items = memoryItems();

function bytesOf(isWanted: (item: Item) => boolean): number {
  return sum(items, (item, index) => (isWanted(item) ? sizeOf(items, index) : 0));
}

export const bytes = {
  screen: bytesOf(([, kind]) => kind === 'screen'),
  code: bytesOf(([, kind]) => kind === 'code'),
  world: bytesOf(([, kind]) => kind === 'world'),
  flightModel: bytesOf(
    ([start, kind]) => kind === 'code' && start >= ROUTINE_MEASUREMENTS.ApplyFlightModel.address,
  ),
  arithmetic: bytesOf(([, , name]) => ARITHMETIC_TABLES.some(([names]) => names.test(name))),
};

function cyclesOfPart(part: number): number {
  return sum(PART_CYCLES, ({ parts, cycles }) => (parts.includes(part) ? cycles : 0));
}

export const costs: Costs = {
  second: CYCLES_PER_SECOND,
  jobs: {
    fly: cyclesOfPart(1),
    rotate: cyclesOfPart(5),
    search: cyclesOfPart(12),
    project: ROUTINE_MEASUREMENTS.ProcessLinesToShow.cycles,
    draw: DRAWING_CYCLES,
  },
  rotate: ROUTINE_MEASUREMENTS.SetPointCoords.cycles,
  project: ROUTINE_MEASUREMENTS.ProjectPoint.cycles,
};

export const budget = CYCLES_PER_SECOND / 10;
export const affordablePoints = Math.floor(
  (budget - costs.jobs.fly - costs.jobs.draw) / (costs.rotate + costs.project),
);
