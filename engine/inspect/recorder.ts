import type { Game } from '../game.ts';
import { type Cell, type CellValue, readCell } from './cells.ts';
import { type CallKind, Depth, probe, watch } from './probe.ts';
import { Shadow } from './shadow.ts';
import { copyGame } from './snapshot.ts';
import { containersOf, findWrites } from './write-finder.ts';

/** One run of a routine, a part of the main loop, a named step or a named test. */
export interface Call {
  readonly name: string;
  readonly kind: CallKind;
  /** Its number, if it is a part. */
  readonly part?: number;
  /** False for arithmetic and the like, which is not given the game. */
  readonly stateful: boolean;
  /** Its arguments, without the game. A matrix appears as its name, such as "matrix2". */
  readonly args: readonly unknown[];
  readonly result: unknown;
  readonly parent?: Call;
  readonly children: readonly Call[];
  /** Its place in `calls`. Fit for arithmetic, but never for a link. */
  readonly order: number;
  /** The line of the parent's function from which it was called, counted from 0 at the `function` keyword. */
  readonly callerLine: number;
  /** How many writes had been made when it began, and when it ended. */
  readonly writesBefore: number;
  readonly writesAfter: number;
}

export interface Write extends Cell {
  readonly value: CellValue;
  /** What the cell held before, which may be the same. */
  readonly previous: CellValue;
  /** The innermost call that was running, and the line of its function that it had reached. */
  readonly call: Call;
  readonly line: number;
}

/** Everything that a stretch of the game did. The state at any step is `start`, plus the writes up to there. */
export interface Recording {
  readonly start: Game;
  readonly root: Call;
  /** In the order in which they began, so the root is first. */
  readonly calls: readonly Call[];
  readonly writes: readonly Write[];
}

type OpenCall = { -readonly [Key in keyof Call]: Call[Key] } & { parent?: OpenCall };

/**
 * A frame makes thousands of calls, and the garbage collector's pauses grow with every byte that they hold. So
 * each of their arrays is made at its final length, and the empty ones are all this one.
 */
const NONE: readonly never[] = [];

/** Records one call of a routine on a game, as in `recordCalls(game, () => fireGuns(game))`. */
export function recordCalls(game: Game, run: () => unknown): Recording {
  const start = copyGame(game);
  const shadow = new Shadow(start);
  const containers = containersOf(game);
  const calls: Call[] = [];
  const writes: Write[] = [];
  /** The calls that are running, each followed by those of its children that have begun. */
  const unfinished: Call[] = [];
  let current: OpenCall | undefined;

  /** What belongs to the state will have changed by the time that anyone looks, so it is named instead. */
  function keep(argument: unknown): unknown {
    const known = typeof argument === 'object' ? containers.get(argument) : undefined;
    if (known === undefined) return argument;
    return known instanceof Map ? { ...(argument as object) } : known.name;
  }

  function withoutGame(args: unknown[]): readonly unknown[] {
    return args.length > 1 ? args.slice(1).map(keep) : NONE;
  }

  function enter(name: string, args: unknown[], kind: CallKind, part?: number): void {
    const stateful = args[0] === game;
    current = {
      name,
      kind,
      part,
      stateful,
      args: stateful ? withoutGame(args) : args,
      result: undefined,
      parent: current,
      children: NONE,
      order: calls.length,
      callerLine: probe.line,
      writesBefore: writes.length,
      writesAfter: writes.length,
    };
    calls.push(current);
    unfinished.push(current);
  }

  function exit(_name: string, _args: unknown[], result: unknown): void {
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
    writes.push({ field: field.name, index, value, previous, call: current, line: probe.line });
  });

  watch({ depth: Depth.all, enter, exit, wrote }, run);
  if (calls.length === 0)
    throw new Error('Nothing was traced. Is the engine built with the instrumentEngine plugin?');
  return { start, root: calls[0], calls, writes };
}
