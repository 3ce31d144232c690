import { lower, upper } from '../../../../engine/game/index.ts';
import { integer, type NumberField } from '../../../kit/figure/fields.ts';
import { type OwnListing, tabulate } from './listing.ts';

/** The five tables are the game's, at the game's addresses. */
const names = {
  first: 0x70,
  second: 0x71,
  low: 0x72,
  high: 0x73,
  moveRight: 0x3700,
  moveLeft: 0x3800,
  times: 0x3a00,
  keepRight: 0x4300,
  keepLeft: 0x4500,
};

export const NIBBLES: OwnListing<{ first: NumberField; second: NumberField }> = {
  label: 'Multiplying two bytes with a times table',
  source: String.raw`
           LDX first
           LDY second
           LDA keepLeft,X   \ the first’s left digit…
           ORA moveRight,Y  \ …beside the second’s left
           TAX
           LDA times,X      \ look up their product
           STA high         \ it counts 256s
           LDX first
           LDA moveLeft,X   \ the first’s right digit…
           ORA keepRight,Y  \ …beside the second’s right
           TAX
           LDA times,X      \ look up their product
           STA low          \ it counts ones
           LDX first
           LDA keepLeft,X   \ left digit…
           ORA keepRight,Y  \ …and right
           JSR add16s       \ call the code below
           LDX first
           LDA moveLeft,X   \ right digit…
           ORA moveRight,Y  \ …and left, then run on into it
    .add16s TAX
           LDA times,X      \ this product counts 16s,
           TAX
           CLC
           LDA moveLeft,X   \ so half goes in the low byte
           ADC low
           STA low
           LDA moveRight,X  \ and half in the high
           ADC high
           STA high
           RTS`,
  names,
  inputs: { first: integer(0, 255, 0xc9), second: integer(0, 255, 0x67) },
  watch: [
    { name: 'first', address: names.first },
    { name: 'second', address: names.second },
    { name: 'high, low', address: [names.low, names.high] },
  ],
  prepare(memory, { first, second }) {
    memory.set([first, second], names.first);
    tabulate(memory, names.times, (byte) => upper(byte) * lower(byte));
    tabulate(memory, names.moveRight, upper);
    tabulate(memory, names.moveLeft, (byte) => 16 * lower(byte));
    tabulate(memory, names.keepRight, lower);
    tabulate(memory, names.keepLeft, (byte) => 16 * upper(byte));
  },
};
