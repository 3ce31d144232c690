import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BLACK, PICTURE_SIZE, PIXEL_WIDTH, type Picture } from '../../../engine/render/picture.ts';
import { PALETTE, picturePng } from '../../../engine/render/png.ts';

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

/** Paints each of the picture's pixels as a block, `scale` high and twice as wide. */
function paint(canvas: HTMLCanvasElement, picture: Picture, scale: number): void {
  const inks = new Uint32Array(Uint8Array.from(SHADES.flatMap((shade) => [...shade, 255])).buffer);
  const across = PIXEL_WIDTH * scale;
  const image = new ImageData(PICTURE_SIZE * across, (picture.length / PICTURE_SIZE) * scale);
  const dots = new Uint32Array(image.data.buffer).fill(inks[BLACK]);
  for (let index = 0; index < picture.length; index++) {
    if (picture[index] === BLACK) continue;
    const corner = Math.floor(index / PICTURE_SIZE) * scale * image.width + (index % PICTURE_SIZE) * across;
    for (let row = 0, start = corner; row < scale; row++, start += image.width)
      dots.fill(inks[picture[index]], start, start + across);
  }
  if (canvas.width !== image.width) Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

/** The picture as it is in the HTML, behind a canvas that has yet to be painted. */
function asBuilt(picture: Picture): Record<string, string> {
  const png = btoa(String.fromCharCode(...picturePng(picture, 1, SHADES)));
  return { backgroundImage: `url(data:image/png;base64,${png})` };
}

/** The game's pixels, on a canvas: as SVG they are thousands of strokes, which a browser is slow to draw. */
export function Pixels({ picture, height, style }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const rows = picture.length / PICTURE_SIZE;
  // With less than two of the display's pixels to a row, snapping makes some lines twice as thick as others. There
  // the browser smooths the picture instead, and it stays sharp only if it is being shrunk.
  const perRow = (height * (globalThis.devicePixelRatio ?? 1)) / rows;
  const scale = perRow > 1 && perRow < 2 ? 2 : 1;
  useLayoutEffect(() => {
    if (!canvas.current) return;
    canvas.current.style.imageRendering = perRow < 2 ? 'auto' : 'pixelated';
    paint(canvas.current, picture, scale);
  });
  return (
    <canvas ref={canvas} class="pixels" style={{ ...style, ...(import.meta.env.SSR && asBuilt(picture)) }} />
  );
}
