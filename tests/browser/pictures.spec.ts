import { canopyPng, canopySvg } from '../../engine/render/files.ts';
import { pictureOf } from './helpers/picture.ts';
import { awaken, expect, test } from './helpers/test.ts';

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

test('a canopy is in the HTML as it is when awake, however large it is shown', async ({
  page,
  browser,
  baseURL,
}) => {
  const plain = await browser.newPage({ baseURL, javaScriptEnabled: false });
  await plain.goto('/articles/drawing/');
  const built = await pictureOf(plain.locator('#two-pictures'));
  await plain.close();
  expect(Object.keys(built)).toHaveLength(3);

  await page.goto('/articles/drawing/');
  const figure = await awaken(page.locator('#two-pictures'));
  for (const [width, canvasWidth] of [
    [1280, '320'],
    [390, '640'],
  ] as const) {
    await page.setViewportSize({ width, height: 800 });
    await expect(figure.locator('canvas')).toHaveAttribute('width', canvasWidth);
    expect(await pictureOf(figure)).toEqual(built);
  }
});
