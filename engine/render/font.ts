/** A letter's rows from the top, with # for each pixel that is lit. */
export type Glyph = readonly string[];
export type Font = Readonly<Record<string, Glyph>>;

/** Cuts up a drawing of some letters, which stand side by side with spaces between them. */
export function glyphs(letters: string, drawing: string): Font {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  return Object.fromEntries([...letters].map((letter, place) => [letter, rows.map((row) => row[place])]));
}

/** Visits a glyph's lit pixels, counted from its top left. */
export function forEachDot(glyph: Glyph, visit: (across: number, down: number) => void): void {
  for (const [down, row] of glyph.entries())
    for (let across = 0; across < row.length; across++) if (row[across] === '#') visit(across, down);
}
