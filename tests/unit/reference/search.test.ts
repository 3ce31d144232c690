import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SYMBOLS } from '../../../src/reference/symbols.ts';
import { buildSearchIndex } from '../../../src/search/build-index.ts';
import { findSymbols, nearMisses } from '../../../src/search/symbols.ts';

const index = JSON.parse(JSON.stringify(buildSearchIndex()));
const hitsFor = (query) => findSymbols(index, query).hits;

test.each([
  ...['FireGuns', 'fireguns', 'FIRE GUNS', 'fireGuns()', '`FireGuns`', 'reguns'].map((query) => [
    query,
    '/routines/fireguns/',
  ]),
  ...['&247F', '$247F', '0x247F', '&247f', ' &247F.', '247F', '0x0000247f', '&2490', '&250D'].map((query) => [
    query,
    '/routines/fireguns/',
  ]),
  ['&4B90', '/routines/addtemptopoint/'],
  ['&4290', '/routines/checkflyingskills/'],
  ['&0E66', '/routines/dividescaled/'],
  ['&2ED5', '/routines/delay/'],
  ['&2810', '/routines/mainloop/#part-12'],
  ['part 12', '/routines/mainloop/#part-12'],
  ['gatherAtPlane', '/routines/fireguns/#gatherAtPlane'],
  ['xPointHi', '/variables/xpoint/'],
  ['xPoint[96]', '/variables/xpoint/'],
  ['zvelocityphi', '/variables/zvelocityp/'],
  ['&CF1', '/variables/firingstatus/'],
  ['&4A60', '/variables/xpoint/'],
  ['&0B70', '/variables/ypoint/'],
  ['&4F85', '/variables/dragfactor/'],
  ['point 96', '/atlas/#point=96'],
  ['Line56', '/atlas/#line=56'],
  ['object #12', '/atlas/#object=12'],
  ['&250E', '/routines/indicatorb/'],
  ['envelopedata', 'https://aviator.bbcelite.com/source/main/variable/envelopedata.html'],
])('%j leads first to %s', (query, href) => {
  expect(hitsFor(query)[0].href).toBe(href);
});

test('an address inside a routine says how far in it is', () => {
  expect(hitsFor('&2490')[0].kind).toBe('routine · &247F + 17 bytes');
});

test('with a disc, an address leads to its instruction', () => {
  const hrefs = ['&2486', '2810', '&4B90', '&CF1'].map(
    (query) => findSymbols(index, query, true).hits[0].href,
  );
  expect(hrefs).toEqual([
    '/routines/fireguns/#at-2486',
    '/routines/mainloop/#at-2810',
    '/routines/addtemptopoint/#at-4B90',
    '/variables/firingstatus/',
  ]);
});

test('every symbol of the original is found by its name and by its address', () => {
  for (const { name, address } of SYMBOLS) {
    expect(
      hitsFor(name).map((hit) => hit.name),
      name,
    ).toContain(name);
    expect(hitsFor(`&${address.toString(16)}`).map((hit) => hit.name)).toContain(name);
  }
});

test.each([
  ['&8000', 'known at &8000'],
  ['&12345', 'stop at &FFFF'],
  ['line 193', 'from 0 to 192'],
  ['object 40', 'from 0 to 39'],
])('%j finds nothing, and says why', (query, reason) => {
  expect(findSymbols(index, query)).toEqual({ hits: [], note: expect.stringContaining(reason) });
});

test('a slip of the fingers gets a suggestion, and nonsense gets none', () => {
  expect(nearMisses(index, 'FierGuns')[0].name).toBe('FireGuns');
  expect(nearMisses(index, 'qqqqqqqq')).toEqual([]);
});

test('whatever is typed, every result is a page of the index or of the atlas', () => {
  const known = new Set(index.entries.map(({ href }) => href));
  const isSound = ({ href }) => known.has(href) || /^\/atlas\/#\w+=\d+$/.test(href);
  const typed = fc
    .tuple(fc.constantFrom('', '&', 'point ', 'x'), fc.string())
    .map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(typed, (query) => hitsFor(query).every(isSound)),
    { seed: 1983, numRuns: 300 },
  );
});
