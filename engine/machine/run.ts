// A stretch of a program's life, kept so that it can be stepped forwards and backwards. It is plain data.
// Moment 0 is before the first instruction, and moment `length` is after the last.

import type { Registers } from './registers.ts';

export interface Run {
  /** How many instructions were run. */
  readonly length: number;
  /** As it stood at moment 0. */
  readonly memory: Uint8Array;
  /** For each moment: p, s, a, x, y, flags, the cycles so far and the writes so far. */
  readonly moments: Uint32Array;
  /** Each is 256 × address + value. */
  readonly writes: Uint32Array;
}

export interface Moment extends Readonly<Registers> {
  /** Since moment 0. */
  readonly cycles: number;
}

/** The moments of a run at which a call begins and ends. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export const MOMENT_SIZE = 8;
const [P, S, CYCLES, WRITES] = [0, 1, 6, 7];

function valueAt({ moments }: Run, at: number, which: number): number {
  return moments[at * MOMENT_SIZE + which];
}

export function addressAt(run: Run, at: number): number {
  return valueAt(run, at, P);
}

export function momentAt(run: Run, at: number): Moment {
  const [p, s, a, x, y, flags, cycles] = run.moments.subarray(at * MOMENT_SIZE, (at + 1) * MOMENT_SIZE);
  return { p, s, a, x, y, flags, cycles: cycles - valueAt(run, 0, CYCLES) };
}

/** The writes between two moments, in order. */
export function writesBetween(run: Run, from: number, to: number): Uint32Array {
  const [first, start, end] = [0, from, to].map((at) => valueAt(run, at, WRITES));
  return run.writes.subarray(start - first, end - first);
}

export function addressesWritten(run: Run, from: number, to: number): number[] {
  return Array.from(writesBetween(run, from, to), (write) => write >> 8);
}

export function memoryAt(run: Run, at: number): Uint8Array {
  const memory = run.memory.slice();
  for (const write of writesBetween(run, 0, at)) memory[write >> 8] = write;
  return memory;
}

/** The first moment after `at` when the stack pointer stands above `level`, or else the last of the run. */
export function whenStackRises(run: Run, at: number, level = valueAt(run, at, S)): number {
  let next = at + 1;
  while (next < run.length && valueAt(run, next, S) <= level) next++;
  return Math.min(next, run.length);
}

/** The part of a run between two moments, as a run of its own. */
export function sliceRun(run: Run, from: number, to: number): Run {
  return {
    length: to - from,
    memory: memoryAt(run, from),
    moments: run.moments.slice(from * MOMENT_SIZE, (to + 1) * MOMENT_SIZE),
    writes: writesBetween(run, from, to).slice(),
  };
}
