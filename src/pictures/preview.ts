// The picture shown where a page is shared: its title, over its own drawing.

import sharp from 'sharp';
import { vec } from '../../components/kit/vec.ts';
import { widthOf, words } from './lettering.ts';
import { HEIGHT, INK, type Marks, moved, svgOf, WIDTH } from './pen.ts';

const CARD = { width: 1280, height: 640, margin: 64 };
const TITLE = { size: 84, face: 'serif', colour: INK.white } as const;
const PICTURE_SCALE = 2.75;

export async function previewPng(
  above: string,
  title: string,
  picture: Marks,
): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height, margin } = CARD;
  const size = TITLE.size * Math.min(1, (width - 2 * margin) / widthOf(title, TITLE));
  const corner = vec((width - WIDTH * PICTURE_SCALE) / 2, height - HEIGHT * PICTURE_SCALE - 12);
  const marks = [
    // An SVG within another is cut off at its own edges.
    moved([svgOf(picture)], corner, PICTURE_SCALE),
    words(above, vec(width / 2, 66), { size: 30, face: 'serif', colour: INK.orange, align: 0.5 }),
    words(title, vec(width / 2, 152), { ...TITLE, size, align: 0.5 }),
  ];
  return new Uint8Array(
    await sharp(Buffer.from(svgOf(marks, width, height)))
      .png()
      .toBuffer(),
  );
}
