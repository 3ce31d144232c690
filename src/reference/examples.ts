// Chooses, by flying the sorties, the call with which a routine's page opens and the flight that a variable's charts.

import {
  type FlatArguments,
  flattenArguments,
  PURE_ROUTINES,
} from '../../components/reference/pure-routines.ts';
import { SORTIE_NAMES, SORTIES, type SortieName } from '../../components/reference/sorties.ts';
import { flight } from '../../components/runtime/flights.ts';
import type { Field } from '../../engine/replay/index.ts';
import { contentsOf, formatPosition, POWER_ON, type Timeline } from '../../engine/replay/index.ts';
import { Depth, positionOf, traceFrame, watch } from '../../engine/trace/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

export interface Example {
  readonly flight: SortieName;
  readonly position: string;
  /** Its arguments, if the routine can take the reader's own. */
  readonly args?: FlatArguments;
  /** Every sortie that calls the routine. */
  readonly flights: readonly SortieName[];
}

interface Candidate {
  readonly flight: SortieName;
  readonly frame: number;
  /** Its place among the frame's calls. */
  readonly order: number;
  readonly merit: number;
}

/** Past this many calls and writes, a call shows no more for being busier. */
const BUSY_ENOUGH = 24;

function timelineOf(name: SortieName): Timeline {
  return flight(SORTIES[name], ACORNSVILLE);
}

/** A good example does something, is not given zeros, and comes early in the list of sorties, near the highlight. */
function meritOf(work: number, args: unknown[], name: SortieName, frame: number): number {
  const distance = frame === POWER_ON ? 999 : Math.abs(frame - SORTIES[name].highlight);
  const filled = args.filter((argument) => argument !== 0).length;
  return 1e6 * Math.min(work, BUSY_ENOUGH) + 1e5 * filled - 1e3 * SORTIE_NAMES.indexOf(name) - distance;
}

/** The best call of each routine in one sortie. */
function survey(name: SortieName): Map<string, Candidate> {
  const timeline = timelineOf(name);
  const best = new Map<string, Candidate>();
  const game = timeline.stateBefore(POWER_ON);
  for (let frame = POWER_ON; frame < timeline.length; frame++) {
    const open: { order: number; work: number }[] = [];
    let [calls, work] = [0, 0];
    function exit(routine: string, args: unknown[]): void {
      const began = open.pop() ?? { order: 0, work };
      const merit = meritOf(work - began.work, args, name, frame);
      if (merit > (best.get(routine)?.merit ?? -Infinity))
        best.set(routine, { flight: name, frame, order: began.order, merit });
    }
    timeline.prepare(game, frame);
    const enter = (): number => open.push({ order: calls++, work: ++work });
    watch({ depth: Depth.all, enter, exit, wrote: () => work++ }, () => timeline.run(game, frame));
  }
  return best;
}

let surveys: Map<string, Candidate>[] | undefined;

export function exampleOf(routine: string): Example {
  surveys ??= SORTIE_NAMES.map(survey);
  const candidates = surveys.flatMap((best) => best.get(routine) ?? []);
  if (candidates.length === 0) {
    throw new Error(`No sortie calls ${routine}. Add one that does to components/reference/sorties.ts.`);
  }
  const best = candidates.reduce((a, b) => (b.merit > a.merit ? b : a));
  const trace = traceFrame(timelineOf(best.flight), best.frame);
  const call = trace.calls[best.order];
  const flights = candidates.map((candidate) => candidate.flight);
  const args = routine in PURE_ROUTINES ? flattenArguments(trace, call) : undefined;
  return { flight: best.flight, position: formatPosition(positionOf(trace, call)), args, flights };
}

/** Past this many different values, a chart shows no more for having others. */
const VARIED_ENOUGH = 12;

const frames = new Map<SortieName, ReturnType<Timeline['stateAt']>[]>();

/** The sortie, and for a table the entry, in which a field takes the most values. */
export function liveliest(field: Field): { flight: SortieName; entry: number } {
  let best = { flight: SORTIE_NAMES[0], entry: 0, variety: 0 };
  for (const name of SORTIE_NAMES) {
    const timeline = timelineOf(name);
    const states =
      frames.get(name) ?? Array.from({ length: timeline.length }, (_, frame) => timeline.stateAt(frame));
    frames.set(name, states);
    const history = states.map((state) => contentsOf(state, field));
    for (let entry = 0; entry < (field.shape === 'table' ? field.length : 1); entry++) {
      const values = history.map((now) =>
        typeof now === 'number' ? now : Array.isArray(now) ? now.length : now[entry],
      );
      const variety = Math.min(VARIED_ENOUGH, new Set(values).size);
      if (variety > best.variety) best = { flight: name, entry, variety };
    }
  }
  return best;
}
