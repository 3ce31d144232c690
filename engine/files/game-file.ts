// Where the world lies in the game's file, `$.AVIA?`, and how to find that file in whatever a reader has.

import { TABLE_NAMES, type TableName, type World } from '../game/tables.ts';
import { crc32 } from '../world/checksum.ts';
import { readCatalogue, sidesOf } from './disc.ts';

export const GAME_FILE_LENGTH = 19_785;

/** The checksum of the world in the one release that has been measured. */
export const ORIGINAL_WORLD_CHECKSUM = 'd93297f5';
const ORIGINAL_FILE_CHECKSUM = 'f263f756';

export const TABLE_PLACES: Readonly<Record<TableName, readonly [offset: number, length: number]>> = {
  numberOfLines: [0x3107, 1],
  lineStartPointId: [0x2e30, 193],
  lineEndPointId: [0x2d00, 193],
  maxLineDistance: [0x2a00, 193],
  objectPoints: [0x3500, 216],
  xObjectPoint: [0x2300, 216],
  yObjectPoint: [0x23d8, 216],
  zObjectPoint: [0x24b0, 216],
  xObjectLo: [0x3300, 40],
  xObjectHi: [0x3378, 40],
  yObjectLo: [0x3328, 40],
  yObjectHi: [0x33a0, 40],
  zObjectLo: [0x3350, 40],
  zObjectHi: [0x33c8, 40],
  maxObjDistance: [0x2ad8, 40],
  xGroupObjectHi: [0x2dd0, 32],
  zGroupObjectHi: [0x2df0, 32],
  skillZoneLo: [0x25c0, 21],
  skillZoneHi: [0x25d5, 21],
  skillZoneSize: [0x25ea, 21],
};

const END_OF_TABLES = Math.max(...Object.values(TABLE_PLACES).map(([offset, length]) => offset + length));

/** In every world, the horizon and the runway's four edges start and end at these points. */
const FIRST_STARTS = [31, 1, 2, 3, 4];
const FIRST_ENDS = [30, 2, 3, 4, 1];

/** Some bytes that may be the game's file. */
export interface Candidate {
  readonly bytes: Uint8Array;
  /** Where the file would begin in `bytes`. */
  readonly start: number;
  /** Where it was found, to go before the name of what held it: "$.AVIA? on". Empty for the bare file. */
  readonly place: string;
}

/** Everything in `bytes` that resembles the game: the bytes themselves, then files in catalogues, then what a search finds. */
export function* candidatesIn(bytes: Uint8Array): Generator<Candidate> {
  if (resemblesGame(bytes)) yield { bytes, start: 0, place: '' };

  const sides = sidesOf(bytes).map((side) => ({
    ...side,
    label: side.number === undefined ? '' : ` side ${side.number} of`,
  }));
  for (const side of sides) {
    for (const file of readCatalogue(side.bytes).files) {
      if (resemblesGame(file.bytes))
        yield { bytes: file.bytes, start: 0, place: `${file.name} on${side.label}` };
    }
  }

  // The search finds a game that is behind a header, inside a larger file, or on a disc whose catalogue lies.
  for (const { bytes: run, label } of sides) {
    for (let at = run.indexOf(FIRST_STARTS[0]); at >= 0; at = run.indexOf(FIRST_STARTS[0], at + 1)) {
      if (!holds(run, at, FIRST_STARTS)) continue;
      yield {
        bytes: run,
        start: at - TABLE_PLACES.lineStartPointId[0],
        place: `an unlisted file in${label}`,
      };
    }
  }
}

/** Either table will do, so that a game with one of them spoilt is told so, and not that it is missing. */
function resemblesGame(bytes: Uint8Array): boolean {
  return (
    holds(bytes, TABLE_PLACES.lineStartPointId[0], FIRST_STARTS) ||
    holds(bytes, TABLE_PLACES.lineEndPointId[0], FIRST_ENDS)
  );
}

function holds(bytes: Uint8Array, at: number, values: number[]): boolean {
  return values.every((value, index) => bytes[at + index] === value);
}

/** Cuts out the twenty tables. Anything beyond the bytes reads as 0. */
export function tablesOf({ bytes, start }: Candidate): World {
  const tables = TABLE_NAMES.map((name) => {
    const [offset, length] = TABLE_PLACES[name];
    return [name, new Uint8Array(length).map((_, index) => bytes[start + offset + index] ?? 0)];
  });
  return Object.fromEntries(tables);
}

export function isCutShort({ bytes, start }: Candidate): boolean {
  return bytes.length < start + END_OF_TABLES;
}

/** True if the code, and not only the world, is that of the measured release. */
export function hasOriginalCode({ bytes, start }: Candidate): boolean {
  return start >= 0 && crc32(bytes.subarray(start, start + GAME_FILE_LENGTH)) === ORIGINAL_FILE_CHECKSUM;
}
