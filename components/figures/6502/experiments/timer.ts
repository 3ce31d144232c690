import { low } from '../../../../engine/game/index.ts';
import { integer, type NumberField } from '../../../kit/figure/fields.ts';
import type { OwnListing } from './listing.ts';

const names = { again: 0x70, slot: 0x44f0, ring: 0x44f1, timer: 0xfe64 };
const SLOT = 3;
export const BANKED_AT = names.ring + SLOT;

export const TIMER: OwnListing<{ delay: NumberField }> = {
  label: 'Saving a reading of the timer',
  source: String.raw`
          LDX slot
          LDA timer   \ not memory, but a chip
          STA ring,X  \ save the reading
          INX
          CPX #11     \ past the last of the eleven?
          BCC keep
          LDX #0      \ then start again
    .keep STX slot
          LDA timer   \ now try for a second number
          STA again
          RTS`,
  names,
  inputs: { delay: integer(0, 255, 85) },
  watch: [
    { name: 'slot', address: names.slot },
    { name: `ring+${SLOT}`, address: BANKED_AT },
    { name: 'again', address: names.again },
  ],
  prepare(memory) {
    memory[names.slot] = SLOT;
  },
  // It counts down once a microsecond, which is every two cycles.
  readTimer: ({ delay }, cycles) => low(-delay - (cycles >> 1)),
};
