// The numbers in "The 6502", and a run of each of its listings, so that they can be stepped before the 6502 is fetched.

import { sum } from 'd3-array';
import { ADDING } from '../../components/figures/6502/experiments/adding.ts';
import { NIBBLES } from '../../components/figures/6502/experiments/nibbles.ts';
import { PLOTTING } from '../../components/figures/6502/experiments/plotting.ts';
import { REWRITING } from '../../components/figures/6502/experiments/rewriting.ts';
import { recordListing, runListing } from '../../components/figures/6502/experiments/run-listing.ts';
import { TIMER } from '../../components/figures/6502/experiments/timer.ts';
import { WIDE_NUMBERS } from '../../components/figures/6502/experiments/wide-numbers.ts';
import { momentAt, PIECES, type Run } from '../../engine/machine/index.ts';

export { GAME_FILE_LENGTH } from '../../engine/files/index.ts';
export { ROUTINE_MEASUREMENTS as measured } from '../../engine/trace/index.ts';

export const recorded = {
  adding: recordListing(ADDING),
  wideNumbers: recordListing(WIDE_NUMBERS),
  nibbles: recordListing(NIBBLES),
  plotting: recordListing(PLOTTING),
  rewriting: recordListing(REWRITING),
  timer: recordListing(TIMER),
};

function cyclesOf(run: Run): number {
  return momentAt(run, run.length).cycles;
}

export const cycles = {
  slowestAdding: cyclesOf(runListing(ADDING, { count: 255 })),
  nibbles: cyclesOf(runListing(NIBBLES, { first: 255, second: 255 })),
};

export const codeBytes = sum(PIECES, ({ start, end }) => end - start);
