import { canopyPng } from '../../engine/render/png.ts';
import { canopySvg } from '../../engine/render/svg.ts';
import { expect, test } from './helpers/test.ts';

test('a browser draws the exported PNG and SVG alike, pixel for pixel', async ({ page }) => {
  const canopy = new Uint8Array(5776).map((_, index) => Math.imul(index, 0x9e3779b1) >>> 24);
  const screen = { canopy, palette: [0, 1, 3, 7] };
  const sources = [
    `data:image/png;base64,${Buffer.from(canopyPng(screen)).toString('base64')}`,
    `data:image/svg+xml,${encodeURIComponent(canopySvg(screen))}`,
  ];

  const comparison = await page.evaluate(async (addresses) => {
    const [png, svg] = await Promise.all(
      addresses.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        return new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
      }),
    );
    const differing = png.filter((pixel, index) => pixel !== svg[index]).length;
    return { pixels: [png.length, svg.length], colours: new Set(png).size, differing };
  }, sources);

  expect(comparison).toEqual({ pixels: [1280 * 640, 1280 * 640], colours: 4, differing: 0 });
});
