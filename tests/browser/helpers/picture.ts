import type { Locator } from '@playwright/test';

/**
 * The lit pixels of the first canopy or screen in an element, as "column,row" places for each colour. It reads the
 * canvas once that is painted, and before then the image in the HTML.
 */
export function pictureOf(within: Locator): Promise<Record<string, string>> {
  return within
    .locator('canvas.pixels')
    .first()
    .evaluate(async (canvas: HTMLCanvasElement) => {
      const built = new Image();
      const isPainted = canvas.hasAttribute('width');
      if (!isPainted) {
        built.src = canvas.style.backgroundImage.slice('url("'.length, -'")'.length);
        await built.decode();
      }
      const source = isPainted ? canvas : built;
      const [columns, rows] = [160, (source.height * 320) / source.width];
      const context = new OffscreenCanvas(columns, rows).getContext('2d');
      context.imageSmoothingEnabled = false;
      context.drawImage(source, 0, 0, columns, rows);
      const { data } = context.getImageData(0, 0, columns, rows);
      const picture = {};
      for (let index = 0; index < columns * rows; index++) {
        const rgb = (data[4 * index] << 16) | (data[4 * index + 1] << 8) | data[4 * index + 2];
        if (rgb === 0) continue;
        const colour = `#${rgb.toString(16).padStart(6, '0')}`;
        // Every place is as long as any other, so more pixels make a longer string.
        const place = [index % columns, Math.floor(index / columns)].map((part) => `${part}`.padStart(3));
        picture[colour] = `${picture[colour] ?? ''}${place} `;
      }
      return picture;
    });
}

export async function whitePixels(within: Locator): Promise<string> {
  return (await pictureOf(within))['#ffffff'];
}
