// Finds, in a frame of the original, the call that answers to one in our engine's trace.

import type { World } from '../game/index.ts';
import type { Scenario } from '../replay/index.ts';
import { POWER_ON } from '../replay/index.ts';
import type { Call, Recording } from '../trace/index.ts';
import { callsNamed, ROUTINE_MEASUREMENTS, type RoutineName, stackOf } from '../trace/index.ts';
import { framesOnRunner, type GameCopy } from './compare.ts';
import { likenessTo } from './likeness.ts';
import { recordRun } from './record-run.ts';
import { addressAt, type Run, type Span, whenStackRises } from './run.ts';
import { Runner } from './runner.ts';

/** Flies the original up to a frame, yielding how far it has got, and records that frame. */
export function* recordOriginalFrame(
  { gameFile, panel }: GameCopy,
  world: World,
  scenario: Scenario,
  wanted: number,
): Generator<number, Run> {
  const runner = new Runner(gameFile, world, scenario.seed, panel);
  if (wanted === POWER_ON) return recordRun(runner.processor, (note) => runner.startGame(note));
  runner.startGame();
  let frame = 0;
  for (const runFrame of framesOnRunner(runner, scenario)) {
    if (frame === wanted) return recordRun(runner.processor, runFrame);
    runFrame();
    yield ++frame / (wanted + 1);
  }
  throw new RangeError(`There is no frame ${wanted}.`);
}

/**
 * A call is over when the stack pointer rises above where it began. Counting JSR against RTS would not do, since
 * routines fall into each other, and some throw their return addresses away.
 */
function callsOf(run: Run, entry: number, { from, to }: Span): Span[] {
  const spans: Span[] = [];
  for (let at = from; at < to; ) {
    const isEntry = addressAt(run, at) === entry;
    const next = isEntry ? whenStackRises(run, at) : at + 1;
    if (isEntry) spans.push({ from: at, to: next });
    at = next;
  }
  return spans;
}

/** How far ahead in likeness another call must be, to be believed over the one in the same place in the order. */
const CLEAR_LEAD = 2;

/** The span at `nth`, unless another is clearly more like our call. Of equals, the nearest to `nth`. */
function choose(spans: Span[], nth: number, likeness: (span: Span) => number): Span {
  const expected = Math.min(nth, spans.length - 1);
  const [best] = spans
    .map((span, index) => ({
      span,
      merit: likeness(span) + (index === expected ? CLEAR_LEAD - 1 : 0),
      distance: Math.abs(index - expected),
    }))
    .sort((a, b) => b.merit - a.merit || a.distance - b.distance);
  return best.span;
}

export interface Match extends Span {
  /** True if, within some caller, both programs enter the routine equally often. */
  readonly isCertain: boolean;
}

/**
 * The two programs are not built alike, so one may enter a routine more often than the other, or in another order.
 * This looks in the innermost caller where they agree on how often, or else in the innermost that has a call at all.
 */
export function locateCall(run: Run, recording: Recording, call: Call): Match | undefined {
  /** The routines above it that have been found for certain, innermost first. */
  const scopes: { caller: Call; span: Span }[] = [];
  let match: Match | undefined = { from: 0, to: run.length, isCertain: true };
  const [root, ...others] = stackOf(call).reverse();
  let caller = root;
  for (const each of others.filter(({ kind }) => kind === 'routine')) {
    if (match?.isCertain) scopes.unshift({ caller, span: match });
    const entry = ROUTINE_MEASUREMENTS[each.name as RoutineName].address;
    const counts = scopes
      .map((scope) => ({
        ours: callsNamed(scope.caller, each.name),
        theirs: callsOf(run, entry, scope.span),
      }))
      .filter(({ theirs }) => theirs.length > 0);
    const agreed = counts.find(({ ours, theirs }) => ours.length === theirs.length);
    const among = agreed ?? counts.at(0);
    match = among && {
      ...choose(among.theirs, among.ours.indexOf(each), likenessTo(recording, each, run)),
      isCertain: agreed !== undefined,
    };
    caller = each;
  }
  return match;
}
