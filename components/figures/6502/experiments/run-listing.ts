// This brings the 6502, so a page fetches it only when the reader changes a listing's inputs.

import type { Run } from '../../../../engine/machine/index.ts';
import { Processor, runProgram } from '../../../../engine/machine/index.ts';
import { type Fields, initialState, type StateOf } from '../../../kit/figure/fields.ts';
import { type OwnListing, programOf, type Recorded } from './listing.ts';

export function runListing<F extends Fields>(listing: OwnListing<F>, inputs: StateOf<F>): Run {
  const processor: Processor = new Processor((address) =>
    address === listing.names.timer ? listing.readTimer?.(inputs, processor.cycles) : undefined,
  );
  return runProgram(programOf(listing), ({ memory }) => listing.prepare(memory, inputs), processor);
}

export function recordListing<F extends Fields>(listing: OwnListing<F>): Recorded {
  const { length, moments, writes } = runListing(listing, initialState(listing.inputs));
  return { length, moments: [...moments], writes: [...writes] };
}
