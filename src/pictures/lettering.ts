// Words as outlines, in the site's own typefaces. A picture cannot load a font, and the build may have none installed.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { sum } from 'd3-array';
import { create, type Font } from 'fontkitten';
import type { Spot } from '../../components/kit/vec.ts';

function typeface(name: string): Font {
  const file = `@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`;
  return create(readFileSync(createRequire(import.meta.url).resolve(file))) as Font;
}

const FACES = { serif: typeface('source-serif-4'), mono: typeface('jetbrains-mono') };

interface Style {
  readonly size: number;
  readonly colour: string;
  readonly face?: keyof typeof FACES;
  /** How much of the text lies to the left of its place: 0.5 centres it. */
  readonly align?: number;
}

export function widthOf(text: string, { size, face = 'mono' }: Omit<Style, 'colour'>): number {
  const font = FACES[face];
  return (sum(font.glyphsForString(text), (glyph) => glyph.advanceWidth) * size) / font.unitsPerEm;
}

export function words(text: string, { x, y }: Spot, style: Style): string {
  const { size, colour, face = 'mono', align = 0 } = style;
  const font = FACES[face];
  const scale = size / font.unitsPerEm;
  let left = x - align * widthOf(text, style);
  const outlines = font.glyphsForString(text).map(({ path, advanceWidth }) => {
    const outline = path.scale(scale, -scale).translate(left, y).toSVG();
    left += advanceWidth * scale;
    return outline;
  });
  return `<path fill="${colour}" d="${outlines.join('')}"/>`;
}
