import { expect, onTestFinished, test, vi } from 'vitest';
import { embedAddress, embedCode } from '../../../components/kit/figure/embed-code.ts';
import { figuresOf } from '../../../src/figures/embeds.ts';
import { listFigures } from '../../../src/figures/list.ts';

test('every figure has a page, under the ID that it declares', { timeout: 120_000 }, async () => {
  const figures = await listFigures();
  const articles = [...new Set(figures.map(({ article }) => article))];
  expect(figures.length).toBeGreaterThan(100);
  expect(articles.flatMap(figuresOf)).toEqual(figures.map(({ id, component }) => ({ id, component })));
});

test.each(['', 'index.html', '?from=a/b#pick'])(
  'an embed keeps the sub-path, and names no world: "%s"',
  (rest) => {
    vi.stubEnv('BASE_URL', '/articles/');
    onTestFinished(vi.unstubAllEnvs);
    expect(embedAddress(`https://example.org/articles/${rest}`, 'flight', '')).toBe(
      'https://example.org/articles/embed/home/flight/',
    );
    const article = `https://example.org/articles/articles/lines/${rest}`;
    expect(embedAddress(article, 'pick', '#figure=pick&line=3&world=1a2b3c4d&v=1')).toBe(
      'https://example.org/articles/embed/lines/pick/#figure=pick&line=3&v=1',
    );
  },
);

test('the code escapes its attributes', () => {
  expect(embedCode('/#a=1&copy=2', 'A "figure"', 500)).toContain(
    'src="/#a=1&amp;copy=2" title="A &quot;figure&quot;"',
  );
});
