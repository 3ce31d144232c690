// Tells one call of the original from another by the numbers that pass through it. Order alone cannot: a loop on a
// 6502 usually counts down where ours counts up, and SetMatrices takes its products in an order of its own.

import type { Call, Recording } from '../trace/index.ts';
import { writesOf } from '../trace/index.ts';
import { bytesOfCell } from './memory-fields.ts';
import { memoryAt, momentAt, type Run, type Span, writesBetween } from './run.ts';

/** The zero page that the game takes. Arguments that do not fit in the registers are passed here. */
const SCRATCH = { start: 0x70, end: 0x90 };

/** The low two bytes of every number in a value. A table is handed over by its address, so it has none. */
function bytesIn(value: unknown): number[] {
  if (typeof value === 'number') return [value & 255, (value >> 8) & 255];
  const hasParts = typeof value === 'object' && value !== null && !ArrayBuffer.isView(value);
  return hasParts ? Object.values(value).flatMap(bytesIn) : [];
}

function registersAt(run: Run, at: number): number[] {
  const { a, x, y } = momentAt(run, at);
  return [a, x, y];
}

/** 0 and 255 are left out, since they are nearly always to be found. */
function countFound(wanted: number[], among: number[]): number {
  return [...new Set(wanted)].filter((byte) => byte % 255 !== 0 && among.includes(byte)).length;
}

/**
 * Gives a measure of how like our call a span of the run is. A byte of our arguments or result counts 1, since it
 * may be there by chance. A byte of the state that both write, with the same value, counts 2.
 */
export function likenessTo(recording: Recording, call: Call, run: Run): (span: Span) => number {
  const [given, returned] = [bytesIn(call.args), bytesIn(call.result)];
  const ours = new Set(
    writesOf(recording, call)
      .flatMap((write) => (typeof write.value === 'number' ? bytesOfCell(write, write.value) : []))
      .map(({ address, byte }) => 256 * address + byte),
  );
  return ({ from, to }) => {
    const theirs = [...new Set(writesBetween(run, from, to))];
    const before = [...registersAt(run, from), ...memoryAt(run, from).subarray(SCRATCH.start, SCRATCH.end)];
    const after = [...registersAt(run, to), ...theirs.map((write) => write & 255)];
    const shared = theirs.filter((write) => ours.has(write));
    return countFound(given, before) + countFound(returned, after) + 2 * shared.length;
  };
}
