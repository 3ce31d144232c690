import { type Field, oneOf } from '../../../kit/figure/fields.ts';
import { screenAddress } from '../../shared/screen-address.ts';
import type { OwnListing } from './listing.ts';

const [ORA, AND] = [0x09, 0x29];
export const JOBS = ['erase', 'red', 'yellow'] as const;
/** The top pixel of the short upright line that the listing works on. */
export const LINE = { column: 81, row: 64, length: 4 } as const;
const names = { job: 0x70, opcodes: 0x2100, masks: 0x2103, screen: screenAddress(LINE.column, LINE.row) };

export const REWRITING: OwnListing<{ job: Field<(typeof JOBS)[number]> }> = {
  label: 'A loop that is rewritten to draw or to erase',
  source: String.raw`
           LDX job
           LDA opcodes,X  \ the byte that means ORA, or AND
           STA paint      \ write it over the instruction
           LDA masks,X
           STA paint+1    \ and then over its operand
           LDY #3         \ four rows, from the bottom
    .next  LDA screen,Y
    .paint ORA #0         \ as written, this does nothing
           STA screen,Y
           DEY
           BPL next       \ go back, unless Y is negative
           RTS`,
  names,
  inputs: { job: oneOf(JOBS) },
  watch: [{ name: 'job', address: names.job }],
  prepare(memory, { job }) {
    memory[names.job] = JOBS.indexOf(job);
    memory.set([AND, ORA, ORA], names.opcodes);
    memory.set([0b11110000, 0b00000100, 0b01000000], names.masks);
    // A red diagonal, and a yellow upright.
    memory.set([0x18, 0x14, 0x12, 0x11], names.screen);
  },
};
