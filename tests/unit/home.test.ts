import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { flyOn, takeOver } from '../../components/figures/home/own-flight.ts';
import { pictureFor } from '../../src/pictures/articles.ts';
import { flown } from '../../src/pictures/flown.ts';
import { svgOf } from '../../src/pictures/pen.ts';
import { previewPng } from '../../src/pictures/preview.ts';

const SLUGS = readdirSync('content').filter((name) => !name.includes('.'));

test('every article has a picture, which shares under half of its lit pixels with any other', async () => {
  const lit = await Promise.all(
    SLUGS.map(async (slug) => {
      const grey = await sharp(Buffer.from(svgOf(pictureFor(slug))))
        .greyscale()
        .raw()
        .toBuffer();
      return new Set([...grey.keys()].filter((index) => grey[index] > 60));
    }),
  );
  for (const [index, ours] of lit.entries()) {
    expect(ours.size, SLUGS[index]).toBeGreaterThan(500);
    for (const theirs of lit.slice(0, index)) {
      const shared = [...ours].filter((pixel) => theirs.has(pixel)).length;
      expect(shared / Math.max(ours.size, theirs.size), SLUGS[index]).toBeLessThan(0.5);
    }
  }
  expect(() => pictureFor('climbing')).toThrow('Add one to src/pictures/articles.ts');
});

test('the last paragraph of each article links to the next', () => {
  const articles = SLUGS.map((slug) => ({ slug, text: readFileSync(`content/${slug}/index.mdx`, 'utf8') }));
  const orderOf = ({ text }) => Number(/^order: (\d+)/m.exec(text)[1]);
  articles.sort((a, b) => orderOf(a) - orderOf(b));
  for (const [index, next] of articles.slice(1).entries()) {
    const { slug, text } = articles[index];
    expect(text.trim().split('\n\n').at(-1), slug).toContain(`](/articles/${next.slug}/)`);
  }
});

test('a preview carries its title, and a long one stays inside the margins', async () => {
  const inkOf = async (title) =>
    (
      await sharp(await previewPng('', title, []))
        .trim()
        .toBuffer({ resolveWithObject: true })
    ).info.width;
  const [short, long] = [await inkOf('Lines'), await inkOf('A title that runs on, and on, and on, and on')];
  expect(short).toBeGreaterThan(150);
  expect(short).toBeLessThan(300);
  expect(long).toBeGreaterThan(1100);
  expect(long).toBeLessThan(1160);
});

test('a reader who dives into the ground is left at the last frame of their flight', () => {
  const opening = flown('home-town');
  const { length } = opening;
  let own = takeOver(opening, 30);
  while (own.status === 'flying' && own.timeline.length < 300) own = flyOn(own, ['dive']);
  expect(own.status).toBe('over');
  expect(own.timeline.stateAt(own.timeline.length - 1).onGround).toBe(0);
  expect(opening.length).toBe(length);
});
