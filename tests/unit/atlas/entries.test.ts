import { describe, expect, test } from 'vitest';
import { allEntries, exists, nameOf } from '../../../components/atlas/entries.ts';
import { framing } from '../../../components/atlas/framing.ts';
import { loopOf } from '../../../components/atlas/landscape.ts';
import { noteOn } from '../../../components/atlas/notes.ts';
import { portraitOf } from '../../../components/atlas/portrait.ts';
import { chainsOf, relativesOf } from '../../../components/atlas/relatives.ts';
import { tableEntriesOf } from '../../../components/atlas/table-entries.ts';
import { cornersOf, sightingsOf } from '../../../components/atlas/whereabouts.ts';
import { ENTRY_KINDS } from '../../../components/kit/links/atlas.tsx';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { applyEdit } from '../../../engine/world/model/apply-edit.ts';
import { lineSegments } from '../../../engine/world/segments.ts';
import { thumbnailOf } from '../../../src/reference/thumbnail.ts';
import { provingGround } from '../world/proving-ground.ts';
import { untidyWorld } from '../world/untidy-world.ts';

describe.each([
  ['our Acornsville', ACORNSVILLE],
  ['the proving ground', provingGround()],
  ['an untidy world', untidyWorld()],
])('in %s', (_, world) => {
  const entries = ENTRY_KINDS.flatMap((kind) => allEntries(world, kind));

  test('every entry has a picture, or else a note that says why not', () => {
    expect(entries.filter((entry) => !portraitOf(world, entry) && !noteOn(world, entry))).toEqual([]);
    const pictures = entries.flatMap((entry) => portraitOf(world, entry) ?? []).map(thumbnailOf);
    expect(pictures.filter((each) => /NaN|Infinity|null/.test(JSON.stringify(each)))).toEqual([]);
  });

  test('every link from an entry leads to one that exists', () => {
    const links = entries.flatMap((entry) => [
      ...chainsOf(world, entry).flat(),
      ...relativesOf(world, entry).flatMap(({ kind, ids }) => ids.map((id) => ({ kind, id }))),
      ...tableEntriesOf(world, entry).flatMap(({ meaning }) => (typeof meaning === 'string' ? [] : meaning)),
    ]);
    expect(links.length).toBeGreaterThan(entries.length);
    expect(links.filter((link) => !exists(world, link))).toEqual([]);
  });

  test('the map frames every entry in each of its places', () => {
    const strays = entries.filter((entry) =>
      sightingsOf(world, entry).some((sighting, place) => {
        const { centre, radius } = framing(world, entry, place);
        return !cornersOf(sighting).every(
          ({ x, z }) => Math.abs(x - centre.x) <= radius && Math.abs(z - centre.z) <= radius,
        );
      }),
    );
    expect(strays).toEqual([]);
  });

  test('a tree is marked wherever it stands', () => {
    const starts = sightingsOf(world, { kind: 'line', id: 57 }).map(({ strokes }) => strokes[0][0]);
    expect(starts).toEqual(lineSegments(world, 57).map(({ from }) => from));
  });
});

test('only lines that close up are filled in', () => {
  expect(loopOf(ACORNSVILLE, [1, 2, 3, 4, 5])).toEqual([1, 2, 3, 4]);
  expect(loopOf(ACORNSVILLE, [1, 2, 3])).toEqual([]);
  expect(loopOf(ACORNSVILLE, [1, 2, 3, 4, 107, 108, 109, 110])).toEqual([]);
});

test('a field that has given up its outline is still where aliens land', () => {
  const world = applyEdit(ACORNSVILLE, { type: 'giveUp', feature: 'field-19' });
  const field = { kind: 'object', id: 19 };
  expect([nameOf(world, field), noteOn(world, field)]).toEqual([
    'Unmarked field',
    'It has no lines, but aliens still land here.',
  ]);
  const used = tableEntriesOf(world, field).filter(({ meaning }) => meaning !== 'not used');
  expect(used.map(({ meaning }) => meaning)).toEqual(['9,472 ft east', '59,904 ft north']);
});
