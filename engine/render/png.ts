import { zlibSync } from 'fflate';
import { crc32 } from '../world/index.ts';
import { BLACK, PALETTE, PICTURE_SIZE, PIXEL_WIDTH, type Picture } from './picture.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits a pixel, colours from a palette, and the standard compression, filtering and row order. */
const INDEXED_COLOUR = [8, 3, 0, 0, 0];

/** At this scale the whole screen is 32,000 pixels wide, and takes most of a gigabyte to make. */
const LARGEST_PNG_SCALE = 100;

/** A PNG file of a picture with any number of rows. */
export function picturePng(picture: Picture, scale: number, palette = PALETTE): Uint8Array<ArrayBuffer> {
  if (!Number.isInteger(scale) || scale < 1 || scale > LARGEST_PNG_SCALE)
    throw new RangeError(
      `A PNG's scale must be a whole number from 1 to ${LARGEST_PNG_SCALE}, not ${scale}.`,
    );
  const width = PICTURE_SIZE * PIXEL_WIDTH * scale;
  const height = (picture.length / PICTURE_SIZE) * scale;

  // Each row of a PNG starts with a byte that names its filter, and 0 is none.
  const rows = new Uint8Array((1 + width) * height);
  picture.forEach((colour, index) => {
    if (colour === BLACK) return;
    const left = (index % PICTURE_SIZE) * PIXEL_WIDTH * scale;
    const top = Math.floor(index / PICTURE_SIZE) * scale;
    for (let row = top; row < top + scale; row++) {
      const start = row * (1 + width) + 1 + left;
      rows.fill(colour, start, start + PIXEL_WIDTH * scale);
    }
  });

  return Uint8Array.from([
    ...SIGNATURE,
    ...chunk('IHDR', [...bigEndian(width), ...bigEndian(height), ...INDEXED_COLOUR]),
    ...chunk('PLTE', palette.flat()),
    ...chunk('IDAT', zlibSync(rows)),
    ...chunk('IEND', []),
  ]);
}

function chunk(type: string, data: Uint8Array | number[]): number[] {
  const body = Uint8Array.from([...new TextEncoder().encode(type), ...data]);
  return [...bigEndian(data.length), ...body, ...bigEndian(Number.parseInt(crc32(body), 16))];
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}
