// Runs a 6502, and keeps all that it did.

import type { Program } from './assemble.ts';
import { MachineError, Processor } from './processor.ts';
import { MOMENT_SIZE, type Run } from './run.ts';

/** In instructions. A frame of the game is seldom a tenth of this. */
const LONGEST_RUN = 1_000_000;

/** `drive` runs the processor as it likes, and calls `note` before each instruction. */
export function recordRun(processor: Processor, drive: (note: () => void) => void): Run {
  const { registers, cycles: first } = processor;
  const memory = processor.memory.slice();
  const moments: number[] = [];
  const writes: number[] = [];
  function note(): void {
    if (moments.length > LONGEST_RUN * MOMENT_SIZE)
      throw new MachineError('The program ran wild, and was stopped after a million instructions.');
    const { p, s, a, x, y, flags } = registers;
    moments.push(p, s, a, x, y, flags, processor.cycles - first, writes.length);
  }
  processor.onWrite = (address, value) => writes.push(256 * address + value);
  drive(note);
  processor.onWrite = undefined;
  note();
  const length = moments.length / MOMENT_SIZE - 1;
  return { length, memory, moments: new Uint32Array(moments), writes: new Uint32Array(writes) };
}

/** Runs a listing of our own from its first line to its closing RTS. `prepare` sets its registers and tables. */
export function runProgram(
  { origin, bytes }: Pick<Program, 'origin' | 'bytes'>,
  prepare?: (processor: Processor) => void,
  processor = new Processor(),
): Run {
  const { registers } = processor;
  processor.memory.set(bytes, origin);
  registers.p = origin;
  prepare?.(processor);
  const { s } = registers;
  return recordRun(processor, (note) => {
    while (registers.s <= s) {
      note();
      processor.step();
    }
  });
}
