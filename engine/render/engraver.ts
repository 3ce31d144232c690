// The tools with which our panel is drawn. A place is an x and a row of the screen.
// A pixel is twice as wide as it is tall.

import { PANEL_SIZE, type Panel, panelByte } from './dashboard.ts';
import { type Font, forEachDot, glyphs } from './font.ts';

export interface Place {
  readonly x: number;
  readonly row: number;
}

/** The edge of a dial: its centre, and its radius in pixels across and in rows. */
export interface Rim extends Place {
  readonly across: number;
  readonly up: number;
  /** 2 is round. More gives it shoulders, to hold figures that a long hand pushes outwards. */
  readonly squareness?: number;
}

function panelFont(): Font {
  return {
    ...glyphs(
      '0123456789',
      `### .# ### ### #.# ### ### ### ### ###
       #.# ## ..# ..# #.# #.. #.. ..# #.# #.#
       #.# .# ### .## ### ### ### ..# ### ###
       #.# .# #.. ..# ..# ..# #.# ..# #.# ..#
       ### .# ### ### ..# ### ### ..# ### ###`,
    ),
    ...glyphs(
      'BFLRTU+-|',
      `###. ### #.. ##. ### #.# .#. ... #
       #..# #.. #.. #.# .#. #.# .#. ... #
       ###. ##. #.. ##. .#. #.# ### ### #
       #..# #.. #.. #.# .#. #.# .#. ... #
       ###. #.. ### #.# .#. ### .#. ... #`,
    ),
    ...glyphs(
      'NESW',
      `#...# ### ### #...#
       ##..# #.. #.. #...#
       ##..# #.. #.. #...#
       #.#.# ##. ### #.#.#
       #..## #.. ..# #.#.#
       #..## #.. ..# #.#.#
       #...# ### ### .#.#.`,
    ),
  };
}

/** Draws in white on a black panel. */
export class Engraver {
  readonly panel: Panel = new Uint8Array(PANEL_SIZE);
  readonly #font = panelFont();

  dot(x: number, row: number): void {
    this.panel[panelByte(x, row)] |= 0x88 >> (x & 3);
  }

  level(row: number, left: number, right: number): void {
    for (let x = left; x <= right; x++) this.dot(x, row);
  }

  upright(x: number, top: number, bottom: number): void {
    for (let row = top; row <= bottom; row++) this.dot(x, row);
  }

  /** The outline of a box, with its corners taken off. */
  plate(left: number, right: number, top: number, bottom: number): void {
    for (const row of [top, bottom]) this.level(row, left + 2, right - 2);
    for (const x of [left, right]) this.upright(x, top + 2, bottom - 2);
    for (const x of [left + 1, right - 1]) for (const row of [top + 1, bottom - 1]) this.dot(x, row);
  }

  /** A rim as thin as it can be: a pixel to each row, and more only where it is too flat for those to join. */
  ring({ x, row, across, up, squareness = 2 }: Rim): void {
    const halfWidth = (rise: number): number =>
      Math.round(across * (1 - (rise / (up + 0.5)) ** squareness) ** (1 / squareness));
    for (let rise = 0; rise <= up; rise++) {
      const outer = halfWidth(rise);
      const inner = rise === up ? 0 : Math.min(outer, halfWidth(rise + 1) + 1);
      for (const end of [row - rise, row + rise]) {
        this.level(end, x - outer, x - inner);
        this.level(end, x + inner, x + outer);
      }
    }
  }

  /** A spot of luminous paint, two rows tall so that it looks square. The second row is the one further from a centre. */
  spot({ x, row }: Place, centre: Place): void {
    this.dot(x, row);
    this.dot(x, row + Math.sign(row - centre.row));
  }

  /** One letter or figure, centred on a place. */
  label(letter: string, { x, row }: Place): void {
    const glyph = this.#font[letter];
    forEachDot(glyph, (across, down) =>
      this.dot(x + across - (glyph[0].length >> 1), row + down - (glyph.length >> 1)),
    );
  }
}
