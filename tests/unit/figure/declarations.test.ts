// What the figures say of themselves, and the rule that keeps them from contradicting the text in another world.

import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { listFigures } from '../../../src/figures/list.ts';
import { placementsIn } from '../../../src/figures/placements.ts';
import { contradictionsIn } from '../../../src/figures/quoting.ts';
import { provingGround } from '../world/proving-ground.ts';

const FIGURES = await listFigures();
const ARTICLES = [...new Set(FIGURES.map(({ article }) => article))];
const read = (path) => readFileSync(path, 'utf8');

test('every figure is listed, with its own ID and a caption', () => {
  for (const article of ARTICLES) {
    const ids = FIGURES.filter((figure) => figure.article === article).map(({ id }) => id);
    expect(new Set(ids).size, article).toBe(
      read(`content/${article}/index.mdx`).split('client:near').length - 1,
    );
  }
  expect(FIGURES.filter(({ caption }) => !caption)).toEqual([]);
  expect(FIGURES.filter(({ fields }) => ['figure', 'world', 'v'].some((key) => key in fields))).toEqual([]);
  expect(FIGURES.find(({ id }) => id === 'roll-away')).toMatchObject({
    article: 'bullets',
    component: 'RollAway',
    caption: expect.stringMatching(/^The pilot fires and turns away/),
    scenarios: [{ name: 'bullets-straight' }, { name: 'bullets-pull' }, { name: 'bullets-roll' }],
  });
});

test('a figure declares each scenario that its file names, and none brings them all', () => {
  for (const { article, component, scenarios = [] } of FIGURES) {
    const named =
      read(`components/figures/${article}/${component}.tsx`).match(/(?<=\/scenarios\/)[\w-]+/g) ?? [];
    expect(scenarios.map(({ name }) => name).sort(), component).toEqual(named.sort());
  }
});

test('a passage reaches to the next figure or section, and no further', () => {
  const [first, second] = placementsIn(
    'a\n## B\nb <X client:near>x</X> c <Y client:near of={1}>y</Y> d\n## E\ne',
  );
  expect(first.passage).toBe('B\nb <X client:near>x</X> c ');
  expect(second.passage).toBe(' c <Y client:near of={1}>y</Y> d\n');
});

test.each(ARTICLES)('no figure of %s can contradict the text beside it', (article) => {
  expect(contradictionsIn(article)).toEqual([]);
});

test.each([
  ['visibility', 'Related', 'related'],
  ['visibility', 'Bill', 'town'],
  ['points', 'Savings', 'savings'],
  ['points', 'Inspector', 'projected'],
  ['main-loop', 'Passes', 'catchingUp'],
  ['objects', 'Places', 'treeRange'],
])('%s is refused if %s follows the reader’s world', (article, component, fact) => {
  const following = (path) =>
    path.endsWith(`/${component}.tsx`) ? read(path).replace("'quoted'", "'current'") : read(path);
  expect(contradictionsIn(article, following)).toEqual([expect.stringContaining(`facts.${fact},`)]);
});

test.each(ARTICLES.filter((article) => read(`content/${article}/facts.ts`).includes('ANY_WORLD')))(
  'what %s says of any world is true of the proving ground',
  async (article) => {
    const factsIn = async (world) => {
      vi.resetModules();
      if (world) vi.doMock('../../../content/any-world.ts', () => ({ ANY_WORLD: world }));
      else vi.doUnmock('../../../content/any-world.ts');
      return { ...(await import(`../../../content/${article}/facts.ts`)) };
    };
    const ours = await factsIn();
    expect(await factsIn(provingGround())).toEqual(ours);
  },
  120_000,
);
