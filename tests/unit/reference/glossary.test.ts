import { createMarkdownProcessor } from '@astrojs/markdown-remark';
import { expect, test } from 'vitest';
import { headingAnchors } from '../../../src/build/heading-anchors.ts';
import { namesOf, termCalled } from '../../../src/glossary/lookup.ts';
import { TERMS } from '../../../src/glossary/terms.ts';
import { buildSearchIndex } from '../../../src/search/build-index.ts';
import { findSymbols } from '../../../src/search/symbols.ts';

test('a term is found as prose spells it, and an unknown one gets a suggestion', () => {
  expect(termCalled('fixed-point').name).toBe('Fixed point');
  expect(termCalled('bit\nplanes').name).toBe('Bit plane');
  expect(termCalled("two's complement").name).toBe('Two’s complement');
  expect(() => termCalled('frustrum')).toThrow('Did you mean "frustum"?');
});

test('each name belongs to one term, and search finds it first, unless a variable has the same name', () => {
  const index = buildSearchIndex();
  for (const term of TERMS) {
    for (const name of namesOf(term)) {
      expect(termCalled(name)).toBe(term);
      const hits = findSymbols(index, name).hits.filter(
        (hit) => hit.name !== name.toLowerCase() || hit.kind === 'glossary',
      );
      expect(hits[0]).toMatchObject({ kind: 'glossary', summary: term.idea });
    }
  }
});

test('a reworded heading keeps the anchor that it names', async () => {
  const markdown = await createMarkdownProcessor({ syntaxHighlight: false, remarkPlugins: [headingAnchors] });
  const { metadata } = await markdown.render('## The view frustum [#the-wedge]\n\n## Two lists');
  expect(metadata.headings).toEqual([
    { depth: 2, slug: 'the-wedge', text: 'The view frustum' },
    { depth: 2, slug: 'two-lists', text: 'Two lists' },
  ]);
});
