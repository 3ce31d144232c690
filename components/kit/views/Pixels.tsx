import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BLACK, PALETTE, PICTURE_SIZE, PIXEL_WIDTH, type Picture } from '../../../engine/render/index.ts';
import { asBuilt } from './as-built.ts';

interface Props {
  picture: Picture;
  /** How tall it is on the page. */
  height: number;
  /** Its size and place, if it does not fill its Drawing. */
  style?: Readonly<Record<string, string>>;
}

const BLUE = 4;
/** The BBC Micro's blue is too dark to follow on black. The game never uses it; our own palettes do. */
const SHADES = PALETTE.with(BLUE, [0x3a, 0x74, 0xff]);

const INKS = new Uint32Array(Uint8Array.from(SHADES.flatMap((shade) => [...shade, 255])).buffer);

/** Paints each of the picture's pixels as a block that is twice as wide as it is tall. */
function paint(image: ImageData, picture: Picture): void {
  const { width } = image;
  const across = width / PICTURE_SIZE;
  const scale = across / PIXEL_WIDTH;
  const dots = new Uint32Array(image.data.buffer).fill(INKS[BLACK]);
  // Most of a picture is black, and the quickest way past it is to search for each other colour.
  for (let colour = BLACK + 1; colour < INKS.length; colour++) {
    for (let index = picture.indexOf(colour); index >= 0; index = picture.indexOf(colour, index + 1)) {
      const corner = Math.floor(index / PICTURE_SIZE) * scale * width + (index % PICTURE_SIZE) * across;
      for (let row = 0; row < scale; row++)
        for (let column = 0; column < across; column++) dots[corner + row * width + column] = INKS[colour];
    }
  }
}

/** The game's pixels, on a canvas: as SVG they are thousands of strokes, which a browser is slow to draw. */
export function Pixels({ picture, height, style }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const image = useRef<ImageData>();
  const rows = picture.length / PICTURE_SIZE;
  // With less than two of the display's pixels to a row, snapping makes some lines twice as thick as others. There
  // the browser smooths the picture instead, and it stays sharp only if it is being shrunk.
  const perRow = (height * (globalThis.devicePixelRatio ?? 1)) / rows;
  const scale = perRow > 1 && perRow < 2 ? 2 : 1;
  useLayoutEffect(() => {
    if (!canvas.current) return;
    canvas.current.style.imageRendering = perRow < 2 ? 'auto' : 'pixelated';
    const size = { width: PICTURE_SIZE * PIXEL_WIDTH * scale, height: rows * scale };
    if (image.current?.width !== size.width || image.current.height !== size.height) {
      Object.assign(canvas.current, size);
      image.current = new ImageData(size.width, size.height);
    }
    paint(image.current, picture);
    canvas.current.getContext('2d')?.putImageData(image.current, 0, 0);
  });
  return (
    <canvas
      ref={canvas}
      class="pixels"
      style={{ ...style, ...(import.meta.env.SSR && asBuilt(picture, SHADES)) }}
    />
  );
}
