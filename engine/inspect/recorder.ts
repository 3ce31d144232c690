import type { Game } from '../game.ts';
import { type Cell, type CellValue, readCell, writeCell } from './cells.ts';
import { type CallKind, Depth, probe, watch } from './probe.ts';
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

type OpenCall = { -readonly [Key in keyof Call]: Call[Key] } & { children: Call[]; parent?: OpenCall };

/** Most of a frame's thousands of calls make none of their own, and share this to spare the garbage collector. */
const NO_CALLS: Call[] = [];

/** Records one call of a routine on a game, as in `recordCalls(game, () => fireGuns(game))`. */
export function recordCalls(game: Game, run: () => unknown): Recording {
  const start = copyGame(game);
  const shadow = copyGame(game);
  const containers = containersOf(game);
  const calls: OpenCall[] = [];
  const writes: Write[] = [];
  let current: OpenCall | undefined;

  /** What belongs to the state will have changed by the time that anyone looks, so it is named instead. */
  function keep(argument: unknown): unknown {
    const known = typeof argument === 'object' ? containers.get(argument) : undefined;
    if (known === undefined) return argument;
    return known instanceof Map ? { ...(argument as object) } : known.name;
  }

  function enter(name: string, args: unknown[], kind: CallKind, part?: number): void {
    const stateful = args[0] === game;
    const call: OpenCall = {
      name,
      kind,
      part,
      stateful,
      args: stateful ? args.slice(1).map(keep) : args,
      result: undefined,
      parent: current,
      children: NO_CALLS,
      order: calls.length,
      callerLine: probe.line,
      writesBefore: writes.length,
      writesAfter: writes.length,
    };
    if (current?.children === NO_CALLS) current.children = [call];
    else current?.children.push(call);
    calls.push(call);
    current = call;
  }

  function exit(_name: string, _args: unknown[], result: unknown): void {
    if (!current) return;
    current.result = result;
    current.writesAfter = writes.length;
    current = current.parent;
  }

  const wrote = findWrites(game, ({ name }, index) => {
    if (!current) return;
    const cell = { field: name, index };
    const value = readCell(game, cell);
    writes.push({
      field: name,
      index,
      value,
      previous: readCell(shadow, cell),
      call: current,
      line: probe.line,
    });
    writeCell(shadow, cell, value);
  });

  watch({ depth: Depth.all, enter, exit, wrote }, run);
  if (calls.length === 0)
    throw new Error('Nothing was traced. Is the engine built with the instrumentEngine plugin?');
  return { start, root: calls[0], calls, writes };
}
