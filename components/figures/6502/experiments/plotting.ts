import { integer, type NumberField } from '../../../kit/figure/fields.ts';
import { SCREEN_START } from '../../shared/screen-address.ts';
import type { OwnListing } from './listing.ts';

/** The part of the view that the figure shows. It straddles two bands of eight rows. */
export const PATCH = { left: 4, top: 12, columns: 20, rows: 8 } as const;
const names = { column: 0x70, row: 0x71, pointer: 0x72, bandLow: 0x4800, bandHigh: 0x4820, masks: 0x2e60 };

/** The pixels of the patch are numbered in the order of reading. */
export function pixelInPatch(pixel: number): { column: number; row: number } {
  return { column: PATCH.left + (pixel % PATCH.columns), row: PATCH.top + Math.floor(pixel / PATCH.columns) };
}

export const PLOTTING: OwnListing<{ pixel: NumberField }> = {
  label: 'Lighting one pixel',
  source: String.raw`
    LDA column
    AND #%11111100   \ round down to a whole byte
    ASL A            \ double: 8 bytes for each 4 pixels
    STA pointer
    LDA #0
    ROL A            \ catch the ninth bit
    STA pointer+1
    LDY row
    TYA
    LSR A            \ halve the row three times…
    LSR A
    LSR A
    TAX              \ …to get its band of 8 rows
    CLC
    LDA bandLow,X    \ add that band’s address
    ADC pointer
    STA pointer
    LDA bandHigh,X
    ADC pointer+1
    STA pointer+1
    LDA column
    AND #3           \ which of the byte’s 4 pixels?
    TAX
    LDA (pointer),Y  \ fetch the byte at pointer + row
    ORA masks,X      \ set that pixel’s bit
    STA (pointer),Y  \ and put it back
    RTS`,
  names,
  inputs: { pixel: integer(0, PATCH.columns * PATCH.rows - 1, 109) },
  watch: [
    { name: 'column', address: names.column },
    { name: 'row', address: names.row },
    { name: 'pointer', address: [names.pointer, names.pointer + 1] },
  ],
  prepare(memory, { pixel }) {
    const { column, row } = pixelInPatch(pixel);
    memory.set([column, row], names.column);
    memory.set([0b1000, 0b0100, 0b0010, 0b0001], names.masks);
    for (let band = 0; band < 32; band++) {
      // A band is 320 bytes, but adding the whole row brings 8 too many for each band above.
      const address = SCREEN_START + 312 * band;
      memory[names.bandLow + band] = address;
      memory[names.bandHigh + band] = address >> 8;
    }
  },
};
