// Disc images of Acorn's Disc Filing System. An image is bare sectors, so neither its size nor its name says
// whether it has one side or two:
//
//   .ssd   track 0 │ track 1 │ track 2 │ …
//   .dsd   track 0 │ track 0 │ track 1 │ track 1 │ …
//          side 0    side 1    side 0    side 1

const SECTOR = 256;
const TRACK = 10 * SECTOR;
const ENTRY = 8;
/** The sizes of a side of 40 and of 80 tracks, in sectors. */
const USUAL_SIZES = [400, 800];
const WATFORD_MARK = 0xaa;

/** One reading of an image. `number` is undefined when the whole image is taken as a single side. */
export interface Side {
  readonly number: 0 | 1 | undefined;
  readonly bytes: Uint8Array;
}

export interface DiscFile {
  /** With its directory, as in `$.AVIA?`. */
  readonly name: string;
  readonly firstSector: number;
  readonly length: number;
  /** Fewer than `length` if the image stops early. */
  readonly bytes: Uint8Array;
}

export interface Catalogue {
  readonly title: string;
  readonly sectors: number;
  readonly files: readonly DiscFile[];
}

/** The three ways to read an image. */
export function sidesOf(image: Uint8Array): Side[] {
  return [
    { number: undefined, bytes: image },
    { number: 0, bytes: alternateTracks(image, 0) },
    { number: 1, bytes: alternateTracks(image, 1) },
  ];
}

function alternateTracks(image: Uint8Array, side: number): Uint8Array {
  const bytes = new Uint8Array(image.length);
  let length = 0;
  for (let start = side * TRACK; start < image.length; start += 2 * TRACK) {
    const track = image.subarray(start, start + TRACK);
    bytes.set(track, length);
    length += track.length;
  }
  return bytes.subarray(0, length);
}

/** Whatever the first sectors would mean as a catalogue, however odd. See `isBelievable`. */
export function readCatalogue(side: Uint8Array): Catalogue {
  const sectors = new Uint8Array(4 * SECTOR);
  sectors.set(side.subarray(0, sectors.length));
  const [names, details, moreNames, moreDetails] = [0, 1, 2, 3].map((n) => sectors.subarray(n * SECTOR));

  // Watford's filing system doubles the 31 files with a second catalogue straight after the first.
  const isWatford = moreNames.subarray(0, ENTRY).every((byte) => byte === WATFORD_MARK);
  return {
    title: text([...names.subarray(0, 8), ...details.subarray(0, 4)]),
    sectors: ((details[6] & 3) << 8) | details[7],
    files: [
      ...readFiles(side, names, details),
      ...(isWatford ? readFiles(side, moreNames, moreDetails) : []),
    ],
  };
}

function readFiles(side: Uint8Array, names: Uint8Array, details: Uint8Array): DiscFile[] {
  if (details[5] % ENTRY !== 0) return [];
  return Array.from({ length: details[5] / ENTRY }, (_, index): DiscFile => {
    const at = ENTRY * (index + 1);
    const topBits = details[at + 6];
    const firstSector = ((topBits & 3) << 8) | details[at + 7];
    const length = (((topBits >> 4) & 3) << 16) | (details[at + 5] << 8) | details[at + 4];
    return {
      name: `${text([names[at + 7]])}.${text([...names.subarray(at, at + 7)])}`,
      firstSector,
      length,
      bytes: side.subarray(firstSector * SECTOR, firstSector * SECTOR + length),
    };
  });
}

/** Bit 7 is never part of a character, and zeros and spaces are padding. */
function text(bytes: number[]): string {
  return String.fromCharCode(...bytes.map((byte) => byte & 0x7f || 0x20)).trim();
}

/** Tells a real catalogue from other bytes read as one. It decides only what a message says, never what is loaded. */
export function isBelievable({ sectors, files }: Catalogue): boolean {
  if (files.length === 0) return USUAL_SIZES.includes(sectors);
  const sensible = files.filter(
    ({ name, firstSector, length }) =>
      /^[!-~]\.[!-~]+$/.test(name) && firstSector >= 2 && firstSector + length / SECTOR <= sectors,
  );
  return sensible.length > files.length / 2;
}
