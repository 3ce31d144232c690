// Disc images of Acorn's Disc Filing System. An image is bare sectors, so neither its size nor its name says
// whether it has one side or two:
//
//   .ssd   track 0 │ track 1 │ track 2 │ …
//   .dsd   track 0 │ track 0 │ track 1 │ track 1 │ …
//          side 0    side 1    side 0    side 1

const SECTOR = 256;
/** Sectors to a track: in DFS, in ADFS, and in the double-density versions of DFS. */
const TRACK_SIZES = [10, 16, 18];
/** Anything larger than this is not a floppy disc. */
const LARGEST_IMAGE = 1024 * 1024;
const ENTRY = 8;
/** The sizes of a side of 40 and of 80 tracks, in sectors. */
const USUAL_SIZES = [400, 800];
const WATFORD_MARK = 0xaa;

/** One reading of an image. `number` is undefined when the whole image is taken as a single side. */
export interface Side {
  readonly number: 0 | 1 | undefined;
  readonly bytes: Uint8Array;
  /** Where one of `bytes` lies in the image. */
  readonly placeOf: (offset: number) => number;
  /** False if the tracks may begin somewhere else, in which case a few bytes of each are the other side's. */
  readonly isAligned: boolean;
}

export interface DiscFile {
  /** With its directory, as in `$.AVIA?`. */
  readonly name: string;
  /** Where it begins in the side's bytes. */
  readonly start: number;
  readonly length: number;
  /** Fewer than `length` if the image stops early. */
  readonly bytes: Uint8Array;
}

export interface Catalogue {
  readonly title: string;
  readonly sectors: number;
  readonly files: readonly DiscFile[];
}

/** The ways to read an image. The first three are the usual ones: an .ssd, and each side of a .dsd. */
export function sidesOf(image: Uint8Array): Side[] {
  const whole: Side = { number: undefined, bytes: image, placeOf: (offset) => offset, isAligned: true };
  if (image.length > LARGEST_IMAGE) return [whole];
  const tracks = TRACK_SIZES.map((sectors) => sectors * SECTOR);
  return [
    whole,
    ...tracks.flatMap((track) => bothSides(image, track, 0)),
    // What is left over from whole tracks may be a header.
    ...tracks.flatMap((track) => (image.length % track ? bothSides(image, track, image.length % track) : [])),
  ];
}

function bothSides(image: Uint8Array, track: number, header: number): Side[] {
  const sides = ([0, 1] as const).map((number) => {
    const placeOf = (offset: number): number =>
      header + offset + (Math.floor(offset / track) + number) * track;
    const bytes = new Uint8Array(image.length);
    let length = 0;
    for (let offset = 0; placeOf(offset) < image.length; offset += track) {
      const piece = image.subarray(placeOf(offset), placeOf(offset) + track);
      bytes.set(piece, offset);
      length += piece.length;
    }
    return { number, placeOf, bytes: bytes.subarray(0, length) };
  });
  const isFullSize = [40, 80].includes(image.length / (2 * track));
  const isAligned =
    header === 0 &&
    (isFullSize || isAdfs(image) || sides.some(({ bytes }) => isBelievable(readCatalogue(bytes))));
  return sides.map((side) => ({ ...side, isAligned }));
}

/** The root directory of Acorn's later filing system is signed by its author. */
function isAdfs(image: Uint8Array): boolean {
  return text([...image.subarray(0x201, 0x205)]) === 'Hugo';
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
      start: firstSector * SECTOR,
      length,
      bytes: side.subarray(firstSector * SECTOR, firstSector * SECTOR + length),
    };
  });
}

/** Bit 7 is never part of a character, and zeros and spaces are padding. */
function text(bytes: number[]): string {
  return String.fromCharCode(...bytes.map((byte) => byte & 0x7f || 0x20)).trim();
}

/** Tells a real catalogue from other bytes read as one. Many real discs misstate their size, so files may lie beyond it. */
export function isBelievable({ sectors, files }: Catalogue): boolean {
  if (files.length === 0) return USUAL_SIZES.includes(sectors);
  const sensible = files.filter(
    ({ name, start, length }) =>
      /^[!-~]\.[!-~]+$/.test(name) &&
      start >= 2 * SECTOR &&
      start + length <= SECTOR * Math.max(sectors, ...USUAL_SIZES),
  );
  return sensible.length > files.length / 2;
}
