// The numbers in the prose of "The main loop", worked out by running the engine or measured on the original.

import { aboutFace, framesToCatchUp } from '../../components/figures/main-loop/experiments/about-face.ts';
import { shotTrace } from '../../components/figures/shared/bridge-shot.ts';
import { flight } from '../../components/runtime/flights.ts';
import {
  CYCLES_PER_SECOND,
  DRAWING_CYCLES,
  PART_CYCLES,
  ROUTINE_MEASUREMENTS,
} from '../../engine/trace/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

export { SHOT_FRAME } from '../../components/figures/shared/bridge-shot.ts';
export { SHORTEST_FRAME_MS } from '../../components/kit/readings.ts';
export { FRAMES_PER_TICK, LINES_PER_PASS } from '../../engine/game/index.ts';
export { CYCLES_PER_SECOND };

function cyclesOfPart(part: number): number {
  return Number(PART_CYCLES.find(({ parts }) => parts.includes(part))?.cycles);
}

/** In the order of the figure's bars. */
export const jobCycles = [
  ...[1, 5, 12].map(cyclesOfPart),
  ROUTINE_MEASUREMENTS.ProcessLinesToShow.cycles,
  DRAWING_CYCLES,
];
export const frameCycles = ROUTINE_MEASUREMENTS.MainLoop.cycles;
export const housekeepingCycles = cyclesOfPart(7);
export const bulletCycles = ROUTINE_MEASUREMENTS.UpdateBullets.cycles;

export const routinesCalled = shotTrace(ACORNSVILLE).calls.filter(({ kind }) => kind === 'routine').length;

const catchUp = (passes: number): number => framesToCatchUp(flight(aboutFace(passes), ACORNSVILLE));
export const catchingUp = { one: catchUp(1), three: catchUp(3), ten: catchUp(10) };
