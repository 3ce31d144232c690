// The numbers in the prose of "Visibility", worked out by running the engine.

import { mean } from 'd3-array';
import { declaration as billFigure } from '../../components/figures/visibility/Bill.tsx';
import { aboutTurn, overdueAt, SPUN_AT } from '../../components/figures/visibility/experiments/about-turn.ts';
import { GATES, tally } from '../../components/figures/visibility/experiments/gates.ts';
import { MOST_PASSES, searchFor } from '../../components/figures/visibility/experiments/long-search.ts';
import { TOUR_STEPS, tourPose } from '../../components/figures/visibility/experiments/tour.ts';
import {
  cyclesOf,
  threeWays,
  totalOf,
  workByLine,
} from '../../components/figures/visibility/experiments/work.ts';
import { NEAR_TOWN, TOWN_LINES } from '../../components/figures/visibility/Flags.tsx';
import { posed, survey } from '../../components/kit/survey.ts';
import { flight } from '../../components/runtime/flights.ts';
import { LAKE_FLIGHT } from '../../components/scenarios/visibility-lake.ts';
import {
  CELL,
  LINES_PER_PASS,
  ObjectId,
  RELATED_POINTS_CAPACITY,
  RELATED_POINTS_SEARCH_LIMIT,
} from '../../engine/game/index.ts';
import { ROUTINE_MEASUREMENTS } from '../../engine/trace/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

export const lines = ACORNSVILLE.numberOfLines[0];

const tallies = Array.from({ length: TOUR_STEPS + 1 }, (_, step) =>
  tally(survey(posed(ACORNSVILLE, tourPose(step))).verdicts),
);
const meanAt = (gate: number): number | undefined => mean(tallies, (counts) => counts[gate]);
export const tour = { outOfRange: meanAt(0), overflowed: meanAt(1), drawn: meanAt(GATES.length) };

export const cycles = {
  frame: ROUTINE_MEASUREMENTS.MainLoop.cycles,
  axis: ROUTINE_MEASUREMENTS.CheckObjDistance.cycles,
  anchor: ROUTINE_MEASUREMENTS.SetObjectCoords.cycles,
  corner: ROUTINE_MEASUREMENTS.SetObjPointCoords.cycles,
  lineDistance: ROUTINE_MEASUREMENTS.CheckLineDistance.cycles,
  projection: ROUTINE_MEASUREMENTS.ProjectPoint.cycles,
};

const side = ACORNSVILLE.maxObjDistance[ObjectId.firstField] * CELL;
export const range = { side, corner: side * Math.SQRT2 };

const [flagged, forgetful] = [true, false].map((flags) =>
  workByLine(posed(ACORNSVILLE, NEAR_TOWN), TOWN_LINES, flags),
);
export const town = {
  lines: TOWN_LINES.length,
  free: flagged.filter((work) => cyclesOf(work) === 0).length,
  saving: cyclesOf(totalOf(forgetful)) / cyclesOf(totalOf(flagged)),
};

const ways = threeWays(flight(LAKE_FLIGHT, ACORNSVILLE), billFigure.fields.frame.initial);
export const bill = { everyLine: cyclesOf(ways.flags), lists: cyclesOf(ways.lists) };

/** How many frames it takes, after the spin, until nothing in the queue is overdue. */
function catchUp(passes: number): number {
  const timeline = flight(aboutTurn(passes), ACORNSVILLE);
  let frame = SPUN_AT;
  while (overdueAt(timeline, frame).lines.length > 0) frame++;
  return frame - SPUN_AT + 1;
}
export const queue = { looks: LINES_PER_PASS, busy: catchUp(1), idle: catchUp(10) };

export const related = {
  limit: RELATED_POINTS_SEARCH_LIMIT,
  capacity: RELATED_POINTS_CAPACITY,
  looks: searchFor(ACORNSVILLE, MOST_PASSES).looks,
};
