// Builds game files and disc images round the proving ground, for unit tests and browser tests alike.

import { readFileSync } from 'node:fs';
import type { World } from '../../../engine/game/tables.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { worldFromJson } from '../../../engine/world/json.ts';
import { TABLE_NAMES } from '../../../engine/world/table-names.ts';

export const PROVING_GROUND_CHECKSUM = '914a187a';

// In decimal and in the order of TABLE_NAMES, so as to be a check on the reader's own list.
const OFFSETS = [
  12551, 11824, 11520, 10752, 13568, 8960, 9176, 9392, 13056, 13176, 13096, 13216, 13136, 13256, 10968, 11728,
  11760, 9664, 9685, 9706,
];

/** Reads the file by hand, because Playwright does not import JSON the way Vitest does. */
function provingGround() {
  return worldFromJson(
    JSON.parse(readFileSync(new URL('../../recordings/proving-ground.json', import.meta.url), 'utf8')),
  );
}

/** A game file with a world's tables in their places, and filler for code. */
export function gameFile(world: World = provingGround()) {
  const file = new Uint8Array(19_785).fill(0xea);
  for (const [index, name] of TABLE_NAMES.entries()) file.set(world[name], OFFSETS[index]);
  return file;
}

interface DiscOptions {
  title?: string;
  firstSector?: number;
  locked?: boolean;
  /** Lists the files in the second half of a 62-file catalogue. */
  watford?: boolean;
}

/** One side of a disc, cut off after the last sector in use. */
export function discImage(files: Record<string, Uint8Array>, options: DiscOptions = {}) {
  const { title = 'AVIATOR', firstSector = 4, locked = false, watford = false } = options;
  const image = Buffer.alloc(800 * 256);
  image.write(title.slice(0, 8), 0, 'latin1');
  image.write(title.slice(8), 256, 'latin1');
  image.writeUInt16BE(0x3000 + 800, 256 + 6);
  if (watford) image.fill(0xaa, 512, 520);

  let sector = firstSector;
  let entry = watford ? 512 : 0;
  image[entry + 256 + 5] = 8 * Object.keys(files).length;
  for (const [name, bytes] of Object.entries(files)) {
    entry += 8;
    image.write(`${name.padEnd(7)}${locked ? '\xa4' : '$'}`, entry, 'latin1');
    image.writeUInt16LE(bytes.length & 0xffff, entry + 256 + 4);
    image[entry + 256 + 6] = 0xcc | ((bytes.length >> 16) << 4) | (sector >> 8);
    image[entry + 256 + 7] = sector & 255;
    image.set(bytes, sector * 256);
    sector += Math.ceil(bytes.length / 256);
  }
  return image.subarray(0, sector * 256);
}

/** An .ssd image like the game's own: loaders, the dashboard, and the game itself as `$.AVIA?`. */
export function aviatorDisc(world?: World, options?: DiscOptions) {
  const filler = (length: number) => new Uint8Array(length).fill(13);
  return discImage(
    { '!BOOT': filler(45), AVIA: filler(7056), 'AVIA?': gameFile(world), DASHBD: filler(3840) },
    options,
  );
}

export function anotherGamesDisc() {
  return discImage(
    { '!BOOT': new Uint8Array(20), '<b>HI': new Uint8Array(20_000) },
    { title: 'SPACE TRADER' },
  );
}

/** A .dsd image: the two sides' tracks in turn. */
export function doubleSided(front: Uint8Array, back: Uint8Array, sectors = 10, tracks = 80) {
  const size = sectors * 256;
  const image = Buffer.alloc(2 * tracks * size);
  for (let track = 0; track < tracks; track++) {
    for (const [side, bytes] of [front, back].entries()) {
      image.set(bytes.subarray(track * size, (track + 1) * size), (2 * track + side) * size);
    }
  }
  return image;
}

/** Sets the last 32 bits of the tables so that they have the original's checksum. CRC-32 is linear, so this is algebra. */
export function passingForTheOriginal(world = provingGround()) {
  const tail = new DataView(world.skillZoneSize.buffer, 17);
  const checksumWith = (value: number) => {
    tail.setUint32(0, value);
    return Number.parseInt(worldChecksum(world), 16);
  };
  const base = checksumWith(0);
  const basis: number[][] = [];
  const reduce = (pair: number[]) =>
    basis.reduce(
      ([effect, bits], [e, b]) =>
        (effect ^ e) >>> 0 < effect >>> 0 ? [effect ^ e, bits ^ b] : [effect, bits],
      pair,
    );
  for (let bit = 0; bit < 32; bit++) basis.push(reduce([checksumWith(1 << bit) ^ base, 1 << bit]));
  checksumWith(reduce([0xd93297f5 ^ base, 0])[1]);
  return world;
}
