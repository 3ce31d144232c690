import type { Game } from '../game/index.ts';
import type { CallName } from '../replay/index.ts';
import { copyGame, readCell } from '../replay/index.ts';
import { type CallKind, Depth, probe, watch } from './probe.ts';
import { type Call, CallRecord, NONE, Write } from './records.ts';
import { Shadow } from './shadow.ts';
import { containersOf, findWrites } from './write-finder.ts';

export type { Call, Write };

/** Everything that a stretch of the game did. The state at any step is `start`, plus the writes up to there. */
export interface Recording {
  readonly start: Game;
  readonly root: Call;
  /** In the order in which they began, so the root is first. */
  readonly calls: readonly Call[];
  readonly writes: readonly Write[];
}

/** Records one call of a routine on a game, as in `recordCalls(game, () => fireGuns(game))`. */
export function recordCalls(game: Game, run: () => unknown): Recording {
  const start = copyGame(game);
  const shadow = new Shadow(start);
  const containers = containersOf(game);
  const calls: Call[] = [];
  const writes: Write[] = [];
  /** The calls that are running, each followed by those of its children that have begun. */
  const unfinished: Call[] = [];
  let current: CallRecord | undefined;

  /** What belongs to the state will have changed by the time that anyone looks, so it is named instead. */
  function keep(argument: unknown): unknown {
    const known = typeof argument === 'object' ? containers.get(argument) : undefined;
    if (known === undefined) return argument;
    return known instanceof Map ? { ...(argument as object) } : known.name;
  }

  function withoutGame(args: unknown[]): readonly unknown[] {
    return args.length > 1 ? args.slice(1).map(keep) : NONE;
  }

  function enter(name: CallName, args: unknown[], kind: CallKind, part?: number): void {
    current = new CallRecord(name, kind, part, current);
    current.stateful = args[0] === game;
    current.args = current.stateful ? withoutGame(args) : args;
    current.order = calls.length;
    current.callerLine = probe.line;
    current.writesBefore = writes.length;
    calls.push(current);
    unfinished.push(current);
  }

  function exit(_name: CallName, _args: unknown[], result: unknown): void {
    if (!current) return;
    if (current.order < calls.length - 1)
      current.children = unfinished.splice(unfinished.lastIndexOf(current) + 1);
    current.result = result;
    current.writesAfter = writes.length;
    current = current.parent;
  }

  const wrote = findWrites(game, (field, index, table) => {
    if (!current) return;
    const value = table ? table[index as number] : readCell(game, { field: field.name });
    const previous = shadow.swap(field, index, value);
    writes.push(new Write({ field: field.name, index }, value, previous, current, probe.line));
  });

  watch({ depth: Depth.all, enter, exit, wrote }, run);
  if (calls.length === 0)
    throw new Error('Nothing was traced. Is the engine built with the instrumentEngine plugin?');
  return { start, root: calls[0], calls, writes };
}
