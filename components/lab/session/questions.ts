// What the lab asks about a whole flight. These run in the worker, so each is given the flight's inputs.
// The engine keeps a summary of each stretch of frames: most of these fill those in, telling their progress, and then ask it.

import type { WhatIf } from '../../../engine/files/index.ts';
import type { World } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import type { InstrumentName } from '../../../engine/questions/index.ts';
import {
  absenceOf,
  cellNumber,
  cellsWritten,
  findCall,
  framesCalling,
  lastWrite,
  readingOf,
  spacesAt,
  verdictAt,
} from '../../../engine/questions/index.ts';
import type { CallName, Position, Scenario } from '../../../engine/replay/index.ts';
import {
  type Cell,
  isSameCell,
  POWER_ON,
  stretchAround,
  type Timeline,
} from '../../../engine/replay/index.ts';
import { traceFrame } from '../../../engine/trace/index.ts';
import { flight } from '../../runtime/flights.ts';
import { longQuestion, type Question, type Work } from '../../runtime/question.ts';
import { historyOf, logFlight } from './log.ts';
import { compareFlights } from './what-if.ts';

export type Direction = 1 | -1;
export type FlightQuestion<I, T> = Question<{ scenario: Scenario; about: I }, T>;

function flightQuestion<I, T>(
  name: string,
  begin: (timeline: Timeline, about: I) => Work<T>,
): FlightQuestion<I, T> {
  return longQuestion(`lab/${name}`, (world: World, { scenario, about }) =>
    begin(flight(scenario, world), about),
  );
}

/** The nearest frame to pass a test, from `from` itself onwards or backwards. */
function* scan(
  timeline: Timeline,
  from: number,
  direction: Direction,
  isWanted: (frame: number) => boolean,
): Work<number | undefined> {
  const frames = direction > 0 ? timeline.length - from : from + 2;
  for (let frame = from; frame >= POWER_ON && frame < timeline.length; frame += direction) {
    if (isWanted(frame)) return frame;
    if (frame % 16 === 0) yield Math.abs(frame - from) / frames;
  }
  return undefined;
}

/** With the keyframes, the page can reach any frame at once. */
export const wholeFlight = flightQuestion('log', function* (timeline, _: undefined) {
  return { log: yield* logFlight(timeline), keyframes: timeline.keyframes };
});

export const comparison = flightQuestion('what-if', (timeline, whatIf: WhatIf) =>
  compareFlights(timeline, whatIf),
);

export const nextCall = flightQuestion(
  'next-call',
  function* (timeline, { name, from, direction }: { name: CallName; from: Position; direction: Direction }) {
    yield* scan(timeline, from.frame + direction, direction, (frame) => {
      const { first, summary } = framesCalling(timeline, frame);
      return ((summary.get(name) ?? 0) & (1 << (frame - first))) !== 0;
    });
    return findCall(timeline, name, from, direction);
  },
);

/** The nearest other frame in which a line appears or vanishes. */
export const nextComingOrGoing = flightQuestion(
  'next-coming-or-going',
  function* (timeline, { line, from, direction }: { line: number; from: number; direction: Direction }) {
    const isDrawn = (frame: number): boolean => verdictAt(timeline, line, frame) === 'drawn';
    const changes = (frame: number): boolean => frame >= 0 && isDrawn(frame) !== isDrawn(frame - 1);
    const frame = yield* scan(timeline, from + direction, direction, changes);
    return frame === undefined ? undefined : { frame };
  },
);

export const lineAbsence = flightQuestion(
  'absence',
  function* (timeline, { line, frame }: { line: number; frame: number }) {
    yield* scan(timeline, frame, -1, (at) => verdictAt(timeline, line, at) === 'drawn');
    return absenceOf(timeline, line, frame) ?? null;
  },
);

interface Instant {
  readonly frame: number;
  readonly writesSoFar: number;
}

/** Null if nothing has written any of the cells. The write itself belongs to a trace, which the page makes again. */
export const frameLastWritten = flightQuestion(
  'last-write',
  function* (timeline, { cells, frame, writesSoFar }: Instant & { cells: Cell[] }) {
    const bits = cells.map(({ field, index }) => cellNumber(field, index));
    const isWritten = (at: number): boolean =>
      bits.some((bit) => cellsWritten(timeline, at).summary[bit >> 3] & (1 << (bit & 7)));
    // A write in this frame's own stretch may lie ahead, so only those before it are sure to end the search.
    const { first } = stretchAround(timeline, frame);
    const trace = traceFrame(timeline, frame);
    const isFresh = cells.some((cell) =>
      trace.writes.some((write, order) => order < writesSoFar && isSameCell(write, cell)),
    );
    if (!isFresh) yield* scan(timeline, first - 1, -1, isWritten);
    const last = lastWrite(timeline, cells, frame, writesSoFar);
    return last.by === 'nobody' ? null : last.frame;
  },
);

const SPACES_STRIDE = 128;
const spacesKnown = memo((_: Timeline) => ({ upTo: 0 }));

export const pointSpaces = flightQuestion('spaces', function* (timeline, { frame, writesSoFar }: Instant) {
  for (const known = spacesKnown(timeline); known.upTo + SPACES_STRIDE < frame; yield known.upTo / frame) {
    known.upTo += SPACES_STRIDE;
    spacesAt(timeline, known.upTo);
  }
  return spacesAt(timeline, frame, writesSoFar);
});

export const cellHistory = flightQuestion('history', historyOf);

export const dialReading = flightQuestion(
  'dial',
  function* (timeline, { name, frame }: { name: InstrumentName; frame: number }) {
    yield 0;
    return readingOf(timeline, frame, name);
  },
);
