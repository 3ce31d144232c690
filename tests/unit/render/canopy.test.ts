import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canopyPng, canopySvg } from '../../../engine/render/files.ts';
import { canopyPicture, framePicture, rowOf, viewPicture } from '../../../engine/render/picture.ts';
import { picturePath } from '../../../engine/render/svg.ts';

/** A screen with each [plane, x, y] lit. */
function screenWith(pixels: number[][], palette = [0, 1, 3, 7]) {
  const canopy = new Uint8Array(5776);
  for (const [plane, x, y] of pixels) {
    canopy[2888 * (plane - 1) + 19 * (151 - y) + Math.floor((x - 4) / 8)] |= 2 ** (7 - ((x - 4) % 8));
  }
  return { canopy, palette };
}

const at = (picture: Uint8Array, x: number, y: number) => picture[rowOf(y) * 160 + x];
const THREE_COLOURS = [
  [1, 4, 0],
  [2, 155, 151],
  [1, 80, 96],
  [2, 80, 96],
];

describe('the picture', () => {
  test('takes its colours from both planes through the palette', () => {
    const picture = viewPicture(screenWith(THREE_COLOURS));
    expect([at(picture, 4, 0), at(picture, 155, 151), at(picture, 80, 96)]).toEqual([1, 3, 7]);
    expect(picture.filter(Boolean)).toHaveLength(3);
  });

  test('leaves out the hidden plane', () => {
    const picture = viewPicture(screenWith(THREE_COLOURS, [0, 0, 7, 7]));
    expect([at(picture, 4, 0), at(picture, 155, 151), at(picture, 80, 96)]).toEqual([0, 7, 7]);
  });

  test('has a frame that lies wholly outside the view', () => {
    const frame = framePicture();
    expect(frame.filter(Boolean)).toHaveLength(3 * 144 + 12 * 8);
    expect([at(frame, 3, 0), at(frame, 156, 143), at(frame, 151, 152), at(frame, 1, 22)]).toEqual([
      7, 7, 7, 7,
    ]);
    expect(canopyPicture(screenWith([]))).toEqual(frame);
  });
});

test('a path draws exactly the lit pixels', () => {
  const runs = fc.array(fc.tuple(fc.nat(160 * 160 - 1), fc.nat(200)), { maxLength: 30 });
  const property = fc.property(runs, (starts) => {
    const picture = new Uint8Array(160 * 160);
    for (const [start, length] of starts) picture.fill(7, start, start + length);
    const drawn = new Uint8Array(160 * 160);
    let [x, y] = [0, 0];
    for (const [, across, down, length] of picturePath(picture).matchAll(/m(\S+) ([\d.]+)h(\d+)/g)) {
      [x, y] = [x + Number(across) + Number(length), y + Number(down)];
      expect(x).toBeLessThanOrEqual(160);
      drawn.fill(7, (y - 0.5) * 160 + x - Number(length), (y - 0.5) * 160 + x);
    }
    expect(Buffer.compare(drawn, picture)).toBe(0);
  });
  fc.assert(property, { seed: 1983, numRuns: 30 });
});

test('an SVG has a path for each colour, and pixels twice as wide as they are tall', () => {
  const svg = canopySvg(screenWith(THREE_COLOURS));
  expect(svg).toContain('viewBox="0 0 320 160"');
  expect(svg).toContain('scale(2 1)');
  expect(svg).toContain('<path stroke="#f00" d="m4 159.5h1"/>');
  expect(svg).toContain('<path stroke="#ff0" d="m155 8.5h1"/>');
});

test('a PNG holds the picture at the scale asked for', () => {
  const screen = screenWith(THREE_COLOURS);
  const png = Buffer.from(canopyPng(screen, 2));
  expect(png.toString('latin1', 0, 16)).toBe('\x89PNG\r\n\x1a\n\0\0\0\rIHDR');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([640, 320]);
  expect(png.subarray(-12).toString('hex')).toBe('0000000049454e44ae426082');

  const rows = inflateSync(png.subarray(png.indexOf('IDAT') + 4, -16));
  const picture = canopyPicture(screen);
  const expected = Uint8Array.from({ length: 641 * 320 }, (_, index) => {
    const [column, row] = [(index % 641) - 1, Math.floor(index / 641)];
    return column < 0 ? 0 : picture[(row >> 1) * 160 + (column >> 2)];
  });
  expect(Buffer.compare(rows, expected)).toBe(0);
});
