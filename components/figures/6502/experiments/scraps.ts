// Two stretches of the game's file hold some of its source, as BBC BASIC kept it in memory.

export const SCRAPS = {
  first: {
    start: 0x2ac2,
    end: 0x2d00,
    words:
      'An earlier draft of the code that moves the bullets, lying where the game will list its drawn lines.',
  },
  second: {
    start: 0x3791,
    end: 0x3a00,
    words:
      'The released code that finds an alien’s weak spot, lying mostly where the game will keep its points.',
  },
} as const;

const NEW_LINE = 13;
const HEADER = 4;
const SPACE = 32;
/** BASIC keeps each of its own words as one byte. These two are also the start of 6502 instructions. */
export const KEYWORDS: Readonly<Record<number, string>> = { 128: 'AND', 132: 'OR' };

/** Each whole line, after its number. A line is a 13, its number, its length and its text, up to the next 13. */
export function sourceLinesIn(bytes: Uint8Array): string[] {
  return [...bytes].flatMap((byte, at) => {
    const end = at + bytes[at + 3];
    const text = [...bytes.subarray(at + HEADER, end)];
    const isWhole = byte === NEW_LINE && bytes[end] === NEW_LINE && end >= at + HEADER;
    if (!isWhole || text.some((code) => code < SPACE)) return [];
    const words = text.map((code) => KEYWORDS[code] ?? String.fromCharCode(code)).join('');
    return `${256 * bytes[at + 1] + bytes[at + 2]} ${words}`;
  });
}
