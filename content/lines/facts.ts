// The numbers in the prose of "Lines", worked out by running the engine.

import { bisector, mean, range, sum } from 'd3-array';
import { approachScenario, listsCable } from '../../components/figures/lines/experiments/approach.ts';
import { FIRST_FRAME } from '../../components/figures/lines/experiments/bridge-flight.ts';
import { firstWait, missedStrokes } from '../../components/figures/lines/experiments/noticing.ts';
import { FIELDS as CUBE, STEP } from '../../components/figures/lines/TheCube.tsx';
import { changesOf } from '../../components/figures/lines/TheTrails.tsx';
import { FIELDS as WAIT } from '../../components/figures/lines/TheWait.tsx';
import { frameTime } from '../../components/kit/readings.ts';
import { flight } from '../../components/runtime/flights.ts';
import { BRIDGE_FLIGHT } from '../../components/scenarios/lines-bridge.ts';
import { SHOTS_FLIGHT } from '../../components/scenarios/lines-shots.ts';
import { CELL, ObjectId } from '../../engine/game/index.ts';
import { stageOf, verdictsAt } from '../../engine/questions/index.ts';
import { CYCLES_PER_SECOND, ROUTINE_MEASUREMENTS } from '../../engine/trace/index.ts';
import { ACORNSVILLE, allLines, objectPlaces, TABLE_NAMES } from '../../engine/world/index.ts';

export { LINES_PER_PASS } from '../../engine/game/index.ts';

const FEET_IN_A_MILE = 5280;

export const lineCount = ACORNSVILLE.numberOfLines[0];
export const worldBytes = sum(TABLE_NAMES.map((name) => ACORNSVILLE[name].length));
export const mapMiles = (256 * CELL) / FEET_IN_A_MILE;
export const treePlaces = objectPlaces(ACORNSVILLE, ObjectId.firstGroup).length;

const timeline = flight(BRIDGE_FLIGHT, ACORNSVILLE);
const frames = Array.from(timeline.play(FIRST_FRAME), ({ frame, game }) => ({
  milliseconds: frameTime(game),
  queued: game.linesToHide.length,
  verdicts: verdictsAt(timeline, frame),
}));
const verdicts = frames.flatMap((frame) => frame.verdicts);

export const cost = {
  resetMilliseconds: ((ROUTINE_MEASUREMENTS.ResetLineLists.cycles as number) / CYCLES_PER_SECOND) * 1000,
};

export const bridgeFlight = {
  frames: frames.length,
  queued: mean(frames.map(({ queued }) => queued)),
  drawn: verdicts.filter((verdict) => verdict === 'drawn').length / frames.length,
  percentUnexamined:
    (100 * verdicts.filter((verdict) => stageOf(verdict) === 'queued').length) / verdicts.length,
};

export const waits = allLines(ACORNSVILLE).flatMap((line) => firstWait(timeline, line, FIRST_FRAME) ?? []);

const delays = waits.map((wait) => {
  const during = Array.from({ length: wait.noticed - wait.ready }, (_, index) => wait.ready + index);
  return {
    ...wait,
    delay: during.length,
    seconds: sum(during.map((frame) => frames[frame - FIRST_FRAME].milliseconds)) / 1000,
    wasMissed: during.some((frame) => missedStrokes(timeline, wait.line, frame).length > 0),
  };
});

export const waiting = {
  example: delays.find(({ line }) => line === WAIT.line.initial),
  lines: waits.length,
  missed: delays.filter(({ wasMissed }) => wasMissed).length,
};

/** The furthest stop of the figure's slider at which the cable is listed. */
function furthestListed(seen: boolean): number {
  const isListedAt = (south: number): boolean =>
    listsCable(flight(approachScenario({ east: CUBE.east.initial, south, seen }), ACORNSVILLE));
  const stops = range(CUBE.south.min, CUBE.south.max + 1, STEP);
  return stops[bisector((south: number) => Number(!isListedAt(south))).left(stops, 1) - 1];
}

export const cable = {
  appears: furthestListed(false),
  lingers: furthestListed(true),
};

const [, , secondShot] = changesOf(flight(SHOTS_FLIGHT, ACORNSVILLE));
export const shots = { firedAgain: secondShot.frame };
