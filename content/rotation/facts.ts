// The numbers in the prose of "Rotation", worked out by running the engine.

import { max } from 'd3-array';
import { errorsOf } from '../../components/figures/rotation/experiments/attitude.ts';
import {
  FRAMES_PER_CIRCLE,
  turnedAfresh,
  turnedAgain,
  worstError,
} from '../../components/figures/rotation/experiments/melting.ts';
import { RIGHT_ANGLE, sinesOf } from '../../components/figures/rotation/experiments/sines.ts';
import { PROBE } from '../../components/figures/rotation/TurnThePlane.tsx';
import { gameFacing, turnInGame } from '../../components/kit/blank-game.ts';
import { ORIGIN, toAngle, vec } from '../../components/kit/vec.ts';
import { flight } from '../../components/runtime/flights.ts';
import { BANKING_FLIGHT } from '../../components/scenarios/rotation-bridge.ts';
import { callsWithin, ROUTINE_MEASUREMENTS, traceFrame } from '../../engine/trace/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

export { ALMOST_ONE, SINE_TABLE } from '../../engine/game/index.ts';
export { PROBE, ROUTINE_MEASUREMENTS as measured };

const { calls } = traceFrame(flight(BANKING_FLIGHT, ACORNSVILLE), 34);
const building = calls.filter(({ name }) => name === 'SetMatrices').flatMap(callsWithin);
export const matrixProducts = building.filter(({ name }) => name === 'Multiply16x16Bit0').length;
export const byteProducts = calls.filter(({ name }) => name === 'Multiply8x8').length;
export const pointsPerFrame = Math.floor(
  ROUTINE_MEASUREMENTS.MainLoop.cycles / ROUTINE_MEASUREMENTS.SetPointCoords.cycles,
);

const sines = Array.from({ length: RIGHT_ANGLE }, (_, angle) => sinesOf(angle));
export const worstSine = {
  table: max(sines, ({ exact, table }) => exact - table),
  game: max(sines, ({ exact, game }) => exact - game),
};

const square = gameFacing(ORIGIN);
export const level = {
  one: square.matrix1[0],
  probe: turnInGame(square, PROBE, square.matrix1),
  twoHundred: turnInGame(square, vec(200, 0, 0), square.matrix1).x,
};

const tens = Array.from({ length: 36 }, (_, step) => toAngle(10 * step));
const attitudes = tens.flatMap((x) => tens.flatMap((y) => tens.slice(0, 9).map((z) => vec(x, y, z))));
export const survey = {
  attitudes: attitudes.length,
  worst: max(attitudes, (angles) => max(errorsOf(gameFacing(angles), 1, angles), Math.abs)) ?? 0,
};
/** The projection spreads a whole unit of direction over 512 rows. */
export const worstInRows = (512 * survey.worst) / 65536;

const TWO_CIRCLES = 2 * FRAMES_PER_CIRCLE;
export const melted = {
  afresh: Math.max(
    ...Array.from({ length: FRAMES_PER_CIRCLE }, (_, frame) => worstError(turnedAfresh(frame), frame)),
  ),
  again: worstError(turnedAgain(TWO_CIRCLES), TWO_CIRCLES),
};
