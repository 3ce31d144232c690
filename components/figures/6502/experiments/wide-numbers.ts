import { integer, type NumberField } from '../../../kit/figure/fields.ts';
import type { OwnListing } from './listing.ts';

/** In 65,536ths of a foot a frame. It is chosen so that a small push carries twice. */
export const STARTING_SPEED = 0x14ffc0;
/** The speed's bytes are where the game keeps its speed to the east. */
const names = { forceLow: 0x70, forceHigh: 0x71, low: 0x0c8c, middle: 0x0c89, top: 0x0c99 };
export const SPEED_BYTES: readonly number[] = [names.low, names.middle, names.top];

export const WIDE_NUMBERS: OwnListing<{ force: NumberField }> = {
  label: 'Adding twice a two-byte force to a three-byte speed',
  source: String.raw`
         LDX #0         \ a third byte for the force
         ASL forceLow   \ double the low byte…
         ROL forceHigh  \ …and the high, with its carry
         BCC add        \ the sign fell out: was it plus?
         DEX            \ no: the third byte is all ones
    .add CLC
         LDA low
         ADC forceLow   \ the low bytes
         STA low
         LDA middle
         ADC forceHigh  \ the middle bytes, and the carry
         STA middle
         TXA            \ copy X to A
         ADC top        \ the top bytes, and the carry
         STA top
         RTS`,
  names,
  inputs: { force: integer(-200, 200, 50) },
  watch: [
    { name: 'force', address: [names.forceLow, names.forceHigh] },
    ...(['top', 'middle', 'low'] as const).map((name) => ({ name, address: names[name] })),
  ],
  prepare(memory, { force }) {
    memory.set([force, force >> 8], names.forceLow);
    for (const [place, address] of SPEED_BYTES.entries()) memory[address] = STARTING_SPEED >> (8 * place);
  },
};
