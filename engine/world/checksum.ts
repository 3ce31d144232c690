import type { World } from '../game/index.ts';
import { TABLE_NAMES } from './table-names.ts';

const POLYNOMIAL = 0xedb88320;

/** What eight steps of the division, a bit at a time, make of each byte. */
const REMAINDERS = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? POLYNOMIAL : 0);
  return crc;
});

/** The CRC-32 that zip uses, as eight lower-case hex digits. */
export function crc32(bytes: Iterable<number>): string {
  let crc = ~0;
  for (const byte of bytes) crc = (crc >>> 8) ^ REMAINDERS[(crc ^ byte) & 0xff];
  return (~crc >>> 0).toString(16).padStart(8, '0');
}

/** The name by which links and saved flights know a world: the CRC-32 of its twenty tables, end to end. */
export function worldChecksum(world: World): string {
  return crc32(TABLE_NAMES.flatMap((name) => [...world[name]]));
}
