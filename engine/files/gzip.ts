import { Gunzip } from 'fflate';
import { crc32 } from '../world/index.ts';
import { InputError } from './input-error.ts';

/** This much cannot swell to more than about four megabytes. */
const PIECE = 4096;
const TRAILER = 8;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8;
}

/** Unpacks a piece at a time, so that `spend` can refuse a file that swells before it has done so. */
export function gunzip(packed: Uint8Array, spend: (bytes: number) => void): Uint8Array {
  const pieces: Uint8Array[] = [];
  const stream = new Gunzip((piece) => {
    spend(piece.length);
    pieces.push(piece);
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE) {
      stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    }
    const bytes = joined(pieces);
    const checksum = new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - TRAILER, true);
    if (Number.parseInt(crc32(bytes), 16) === checksum) return bytes;
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError('The gzip file is damaged or cut short.');
}

function joined(pieces: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let length = 0;
  for (const piece of pieces) {
    bytes.set(piece, length);
    length += piece.length;
  }
  return bytes;
}
