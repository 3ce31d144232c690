// What a recording is made of: calls and writes.
//
// A frame makes thousands of each. They are made by classes because V8, once it has seen most of the objects from one
// literal survive a collection, puts the rest among the long-lived, and its pauses then grow fivefold.

import type { CallName, Cell, CellValue } from '../replay/index.ts';
import type { CallKind } from './probe.ts';

/** Every empty array in a recording is this one. The garbage collector's pauses grow with each byte kept. */
export const NONE: readonly never[] = [];

/** One run of a routine, a part of the main loop, a named step or a named test. */
export class CallRecord {
  name: CallName;
  kind: CallKind;
  /** Its number, if it is a part. */
  part?: number;
  /** False for arithmetic and the like, which is not given the game. */
  stateful = false;
  /** Its arguments, without the game. A matrix appears as its name, such as "matrix2". */
  args: readonly unknown[] = NONE;
  result: unknown;
  parent?: Call;
  children: readonly Call[] = NONE;
  /** Its place in `calls`. Fit for arithmetic, but never for a link. */
  order = 0;
  /** The line of the parent's function from which it was called, counted from 0 at the `function` keyword. */
  callerLine = 0;
  /** How many writes had been made when it began, and when it ended. */
  writesBefore = 0;
  writesAfter = 0;

  constructor(name: CallName, kind: CallKind, part: number | undefined, parent: Call | undefined) {
    this.name = name;
    this.kind = kind;
    this.part = part;
    this.parent = parent;
  }
}

/** A call that is over, and so no longer changes. */
export interface Call extends Readonly<CallRecord> {}

/** One value put into one cell. */
export class Write implements Cell {
  readonly field: Cell['field'];
  readonly index?: number;
  readonly value: CellValue;
  /** What the cell held before, which may be the same. */
  readonly previous: CellValue;
  /** The innermost call that was running, and the line of its function that it had reached. */
  readonly call: Call;
  readonly line: number;

  constructor({ field, index }: Cell, value: CellValue, previous: CellValue, call: Call, line: number) {
    this.field = field;
    this.index = index;
    this.value = value;
    this.previous = previous;
    this.call = call;
    this.line = line;
  }
}
