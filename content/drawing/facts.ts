// The numbers in the prose of "Drawing", worked out by running the engine.

import { strokeBetween } from '../../components/figures/drawing/experiments/ends.ts';
import { ROLLING_FRAME } from '../../components/figures/drawing/experiments/town-flight.ts';
import { pixelsOf } from '../../components/kit/blank-game.ts';
import { frameTime } from '../../components/kit/readings.ts';
import { vec } from '../../components/kit/vec.ts';
import { flight } from '../../components/runtime/flights.ts';
import { TOWN_FLIGHT } from '../../components/scenarios/drawing-town.ts';
import type { Stroke } from '../../engine/game/index.ts';
import { clipLine, VIEW, VIEW_SIZE } from '../../engine/game/index.ts';
import { CYCLES_PER_SECOND, ROUTINE_MEASUREMENTS } from '../../engine/trace/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

export { LINE_BUFFER_CAPACITY } from '../../engine/game/index.ts';
export { ROUTINE_MEASUREMENTS as measured, VIEW_SIZE };

export const framesPerSecond = 1000 / frameTime(flight(TOWN_FLIGHT, ACORNSVILLE).stateAt(ROLLING_FRAME));

const CORNER = vec(VIEW.left, VIEW.bottom);

function isReversible(dx: number, dy: number): boolean {
  const end = vec(CORNER.x + dx, CORNER.y + dy);
  const there = pixelsOf(strokeBetween(CORNER, end) as Stroke);
  const back = pixelsOf(strokeBetween(end, CORNER) as Stroke).reverse();
  return there.every(({ x, y }, step) => back[step].x === x && back[step].y === y);
}

const sizes = Array.from({ length: VIEW_SIZE ** 2 }, (_, size) =>
  isReversible(size % VIEW_SIZE, Math.floor(size / VIEW_SIZE)),
);
export const lineSizes = { all: sizes.length, irreversible: sizes.filter((same) => !same).length };

/** A ray that ought to be level, heading away from a point that is behind and ten columns to its right. */
const ray = pixelsOf(
  clipLine({ x: 80, y: 76, behind: false }, { x: 90, y: 76, behind: true }, false) as Stroke,
);
export const rayDroop = ray[0].y - ray[ray.length - 1].y;

export const wipeMilliseconds = (1000 * ROUTINE_MEASUREMENTS.ClearCanopy.cycles) / CYCLES_PER_SECOND;
export const eraseMilliseconds = (1000 * ROUTINE_MEASUREMENTS.EraseCanopyLines.cycles) / CYCLES_PER_SECOND;
