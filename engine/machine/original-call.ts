// Finds, in a frame of the original, the call that answers to one in our engine's trace.

import type { World } from '../game/index.ts';
import type { Scenario } from '../replay/index.ts';
import { POWER_ON } from '../replay/index.ts';
import type { Call } from '../trace/index.ts';
import { callsNamed, ROUTINE_MEASUREMENTS, type RoutineName, stackOf } from '../trace/index.ts';
import { framesOnRunner, type GameCopy } from './compare.ts';
import { recordRun } from './record-run.ts';
import { addressAt, type Run, whenStackRises } from './run.ts';
import { Runner } from './runner.ts';

/** The moments of a run at which a call begins and ends. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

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

/**
 * The two programs are not built alike, so one may enter a routine more often than the other. A match is certain
 * when, within some caller, both enter it equally often. Otherwise this gives the nearest, if there is any.
 */
export function locateCall(run: Run, call: Call): (Span & { isCertain: boolean }) | undefined {
  const callers = stackOf(call)
    .slice(1)
    .filter(({ kind }) => kind === 'routine');
  const matches = new Map<Call, ReturnType<typeof locateCall>>();
  // From the root inwards, so that each is sought only once.
  for (const each of [...callers.toReversed(), call]) {
    const entry = ROUTINE_MEASUREMENTS[each.name as RoutineName].address;
    const guesses = callers.flatMap((caller) => {
      const scope = matches.get(caller);
      if (!scope?.isCertain) return [];
      const [ours, theirs] = [callsNamed(caller, each.name), callsOf(run, entry, scope)];
      const span = theirs[ours.indexOf(each)] ?? theirs.at(-1);
      return span ? { ...span, isCertain: ours.length === theirs.length } : [];
    });
    const whole = { from: 0, to: run.length, isCertain: true };
    matches.set(each, each.parent ? (guesses.find(({ isCertain }) => isCertain) ?? guesses[0]) : whole);
  }
  return matches.get(call);
}
