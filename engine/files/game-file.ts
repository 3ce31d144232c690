// Where the world lies in the game's file, `$.AVIA?`, and how to find that file in whatever a reader has.

import type { TableName, World } from '../game/index.ts';
import { crc32, TABLE_NAMES } from '../world/index.ts';
import { readCatalogue, type Side, sidesOf } from './disc.ts';

export const GAME_FILE_LENGTH = 19_785;

/** The checksum of the world in the one release that has been measured. */
export const ORIGINAL_WORLD_CHECKSUM = 'd93297f5';
/** That of its file with the twenty tables set to 0, and so of its code, whatever world it holds. */
const ORIGINAL_CODE_CHECKSUM = '6b5d981c';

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
  readonly side: Side;
  /** Where the file would begin in the side's bytes. */
  readonly start: number;
  /** True if something says that a file begins just there: a catalogue, or the start of the bytes. */
  readonly isListed: boolean;
  /** Where it was found, to go before the name of what held it: "$.AVIA? on". Empty for the bare file. */
  readonly place: string;
}

/** Everything in `bytes` that resembles the game, under each way of reading them. */
export function* candidatesIn(bytes: Uint8Array): Generator<Candidate> {
  if (startsIn(bytes).next().done) return;
  for (const side of sidesOf(bytes)) {
    const { files } = readCatalogue(side.bytes);
    const label = side.number === undefined ? '' : ` side ${side.number} of`;
    for (const start of startsIn(side.bytes)) {
      const file = files.find((each) => each.start === start && each.length >= END_OF_TABLES);
      if (file) yield { side, start, isListed: true, place: `${file.name} on${label}` };
      else if (start === 0 && side.number === undefined) yield { side, start, isListed: true, place: '' };
      // It is behind a header, inside a larger file, or on a disc whose catalogue lies.
      else yield { side, start, isListed: false, place: `an unlisted file in${label}` };
    }
  }
}

/** Where a game may begin. Either table will do, since the other may be spoilt, or parted by the end of a track. */
function* startsIn(bytes: Uint8Array): Generator<number> {
  const [starts] = TABLE_PLACES.lineStartPointId;
  const [ends] = TABLE_PLACES.lineEndPointId;
  for (const at of placesOf(FIRST_STARTS, bytes)) yield at - starts;
  for (const at of placesOf(FIRST_ENDS, bytes)) {
    if (!holds(bytes, at - ends + starts, FIRST_STARTS)) yield at - ends;
  }
}

function* placesOf(values: number[], bytes: Uint8Array): Generator<number> {
  for (let at = bytes.indexOf(values[0]); at >= 0; at = bytes.indexOf(values[0], at + 1)) {
    if (holds(bytes, at, values)) yield at;
  }
}

function holds(bytes: Uint8Array, at: number, values: number[]): boolean {
  return values.every((value, index) => bytes[at + index] === value);
}

/** A copy of the file. Anything beyond the bytes reads as 0. */
export function fileOf({ side, start }: Candidate): Uint8Array {
  const file = new Uint8Array(GAME_FILE_LENGTH);
  file.set(side.bytes.subarray(Math.max(0, start), start + GAME_FILE_LENGTH), Math.max(0, -start));
  return file;
}

export function tablesOf(gameFile: Uint8Array): World {
  const tables = TABLE_NAMES.map((name) => {
    const [offset, length] = TABLE_PLACES[name];
    return [name, gameFile.slice(offset, offset + length)];
  });
  return Object.fromEntries(tables);
}

/** True if some of the tables lie beyond the bytes. */
export function isCutShort({ side, start }: Candidate): boolean {
  return side.bytes.length < start + END_OF_TABLES;
}

export function isWholeFile({ side, start }: Candidate): boolean {
  return start >= 0 && start + GAME_FILE_LENGTH <= side.bytes.length;
}

/** True if everything but the world is that of the measured release. */
export function hasOriginalCode(gameFile: Uint8Array): boolean {
  const code = Uint8Array.from(gameFile.subarray(0, GAME_FILE_LENGTH));
  for (const [offset, length] of Object.values(TABLE_PLACES)) code.fill(0, offset, offset + length);
  return crc32(code) === ORIGINAL_CODE_CHECKSUM;
}
