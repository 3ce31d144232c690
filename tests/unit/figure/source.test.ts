import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listingOf } from '../../../src/build/highlight.ts';

test('a listing is the source itself, at the lines that it claims', () => {
  const { file, firstLine, lines, commentLines } = listingOf('fireGuns');
  const plain = lines.map(
    ({ indent, html }) =>
      ' '.repeat(indent) +
      html
        .replace(/<[^>]*>/g, '')
        .replaceAll('&lt;', '<')
        .replaceAll('&amp;', '&'),
  );
  expect(plain).toEqual(
    readFileSync(file, 'utf8')
      .split('\n')
      .slice(firstLine - 1, firstLine - 1 + lines.length),
  );
  expect(plain[commentLines]).toMatch(/^export function fireGuns\(/);
});

test('a wrong name gets a suggestion', () => {
  expect(() => listingOf('FireGun')).toThrow('Did you mean "fireGuns"?');
});
