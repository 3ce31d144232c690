import { integer, type NumberField } from '../../../kit/figure/fields.ts';
import type { OwnListing } from './listing.ts';

export const SIZE = 25;
const names = { count: 0x70, size: 0x71, product: 0x72 };

export const ADDING: OwnListing<{ count: NumberField }> = {
  label: 'Multiplying by adding again and again',
  source: String.raw`
           LDA #0       \ load A with the number 0
           LDX count    \ load X from memory
    .again CLC          \ clear the carry flag
           ADC size     \ add to A, with the carry
           DEX          \ take 1 from X
           BNE again    \ go back, unless that left 0
           STA product  \ store A in memory
           RTS          \ return`,
  names,
  inputs: { count: integer(1, 20, 12) },
  watch: Object.entries(names).map(([name, address]) => ({ name, address })),
  prepare: (memory, { count }) => memory.set([count, SIZE], names.count),
};
