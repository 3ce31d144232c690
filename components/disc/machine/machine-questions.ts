// What is asked of the worker about the reader's own game. It fetches these, and the 6502, only when one is asked.

import {
  compareFlights,
  type GameCopy,
  locateCall,
  MachineError,
  type Outcome,
  type Run,
  recordOriginalFrame,
  type Screens,
  screensOf,
  sliceRun,
} from '../../../engine/machine/index.ts';
import { ourPanel } from '../../../engine/render/index.ts';
import type { Position, Scenario } from '../../../engine/replay/index.ts';
import { callAt, traceFrame } from '../../../engine/trace/index.ts';
import { flight } from '../../runtime/flights.ts';
import { longQuestion, type Work } from '../../runtime/question.ts';

interface Flown {
  readonly copy: GameCopy;
  readonly scenario: Scenario;
}

export interface Compared {
  readonly screens?: Screens;
  readonly outcome?: Outcome;
}

/** Its progress is the two screens as they stand. */
export const COMPARISON = longQuestion(
  'machine/comparison',
  function* (world, { copy, scenario }: Flown): Work<Compared, Compared> {
    const panel = copy.panel ?? ourPanel();
    const frames = compareFlights({ ...copy, panel }, world, scenario);
    let screens: Screens | undefined;
    for (;;) {
      const step = frames.next();
      if (step.done) return { screens, outcome: step.value };
      screens = screensOf(step.value, panel);
      yield { screens };
    }
  },
);

export interface FoundCall {
  /** Left out if the original makes no such call in this frame. */
  readonly run?: Run;
  readonly isCertain?: boolean;
  readonly stopped?: string;
}

export const ORIGINAL_CALL = longQuestion(
  'machine/call',
  function* (world, { copy, scenario, position }: Flown & { position: Position }): Work<FoundCall> {
    const trace = traceFrame(flight(scenario, world), position.frame);
    try {
      const frame = yield* recordOriginalFrame(copy, world, scenario, position.frame);
      const span = locateCall(frame, trace, callAt(trace, position) ?? trace.root);
      return span ? { run: sliceRun(frame, span.from, span.to), isCertain: span.isCertain } : {};
    } catch (error) {
      if (!(error instanceof MachineError)) throw error;
      return { stopped: error.message };
    }
  },
);
