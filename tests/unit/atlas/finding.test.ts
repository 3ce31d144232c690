import { expect, test } from 'vitest';
import { findEntries, readEntryFragment } from '../../../components/atlas/finding.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';

const namesOf = ({ entries }) => entries.map(({ kind, id }) => `${kind} ${id}`);

test.each([
  '#line=137',
  '#Line=137',
  '#line%3D137',
  '#line=137).',
  '#line=137%20',
  '#line=0137',
  '#v=1&line=137&x=y',
])('%s names line 137', (hash) =>
  expect(namesOf(readEntryFragment(ACORNSVILLE, hash))).toEqual(['line 137']),
);

test.each([
  ['#line=193', 'from 0 to 192'],
  ['#point=256', 'from 0 to 255'],
  ['#object=-1', 'from 0 to 39'],
  ['#line=', 'names nothing'],
  ['#line=1.5', 'names nothing'],
  ['#line=12abc', 'names nothing'],
  ['#%E0%A4%A', 'names nothing'],
])('%s is refused, with a reason', (hash, words) => {
  expect(readEntryFragment(ACORNSVILLE, hash)).toEqual({
    entries: [],
    problem: expect.stringContaining(words),
  });
});

test.each([
  ['12', ['line 12', 'point 12', 'object 12']],
  ['200', ['point 200']],
  [' Point  96 ', ['point 96']],
  ['#object=12', ['object 12']],
  ['line-56', ['line 56']],
  ['field 25', ['object 25', 'point 241']],
  ["left trail's head", ['object 13', 'point 229']],
  ['horizon', ['line 0', 'point 32']],
])('the finder takes "%s"', (query, names) =>
  expect(namesOf(findEntries(ACORNSVILLE, query))).toEqual(names),
);

test('the finder takes a plural, and says when it finds nothing', () => {
  expect(namesOf(findEntries(ACORNSVILLE, 'the hills')).slice(0, 2)).toEqual(['object 8', 'object 9']);
  expect(findEntries(ACORNSVILLE, 'castle').problem).toContain('Nothing has that name');
});
