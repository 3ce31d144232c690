// A short program of our own, which does one of the game's jobs by the game's method. None is the game's code.

import type { Run } from '../../../../engine/machine/index.ts';
import { assemble, type Program } from '../../../../engine/machine/index.ts';
import { memo } from '../../../../engine/memo.ts';
import { type Fields, initialState, type StateOf } from '../../../kit/figure/fields.ts';
import type { Watched } from '../../../kit/machine/tables.tsx';

export interface OwnListing<F extends Fields = Fields> {
  /** What it does, for a screen reader. */
  readonly label: string;
  readonly source: string;
  /** The addresses that the source names. */
  readonly names: Readonly<Record<string, number>>;
  /** What the reader can change. */
  readonly inputs: F;
  readonly watch: readonly Watched[];
  /** Puts its inputs and tables in memory. */
  prepare(memory: Uint8Array, inputs: StateOf<F>): void;
  /** What is at the address named `timer`, some cycles into the run. */
  readTimer?(inputs: StateOf<F>, cycles: number): number;
}

/** A run with the opening inputs, as the build puts it in the HTML. It can be stepped without the 6502. */
export interface Recorded {
  readonly length: number;
  readonly moments: readonly number[];
  readonly writes: readonly number[];
}

const ORIGIN = 0x2000;

export const programOf = memo(
  ({ source, names }: Pick<OwnListing, 'source' | 'names'>): Program => assemble(source, ORIGIN, names),
);

export function recordedRun<F extends Fields>(listing: OwnListing<F>, recorded: Recorded): Run {
  const memory = new Uint8Array(0x10000);
  memory.set(programOf(listing).bytes, ORIGIN);
  listing.prepare(memory, initialState(listing.inputs));
  const { length, moments, writes } = recorded;
  return { length, memory, moments: Uint32Array.from(moments), writes: Uint32Array.from(writes) };
}

/** Fills 256 bytes with a table. */
export function tabulate(memory: Uint8Array, start: number, entry: (index: number) => number): void {
  for (let index = 0; index < 256; index++) memory[start + index] = entry(index);
}
