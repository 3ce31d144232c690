import fc from 'fast-check';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../engine/files/input-error.ts';
import { readWorld } from '../../../engine/files/world-file.ts';
import { writeWorld } from '../../../engine/files/world-json.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { provingGround } from '../world/proving-ground.ts';
import {
  anotherGamesDisc,
  aviatorDisc,
  discImage,
  doubleSided,
  gameFile,
  passingForTheOriginal,
} from './discs.ts';
import { mangled, refusal, SEEDED } from './mangling.ts';

const MEGABYTE = 1024 * 1024;
const join = (...parts: Uint8Array[]) => Buffer.concat(parts);
const zeros = (length: number) => new Uint8Array(length);
const json = writeWorld(provingGround());
const uncatalogued = join(zeros(512), aviatorDisc().subarray(512));

function cyclicWorld() {
  const world = provingGround();
  const point = world.lineStartPointId[100];
  world.objectPoints[point] = 40 + point;
  return world;
}

describe('a world is found in', () => {
  const inside = {
    'Read me.txt': strToU8('Hello'),
    'a.json': strToU8('{"a":1}'),
    '__MACOSX/._a.ssd': zeros(99),
  };
  test.each<[string, Uint8Array, string]>([
    ['a disc', aviatorDisc(), '$.AVIA? on f'],
    ['a padded disc', join(aviatorDisc(), zeros(200_000).fill(0xe5)), '$.AVIA? on f'],
    [
      'a disc cut off just after the tables',
      discImage({ G: gameFile() }).subarray(0, 1024 + 13_784),
      '$.G on f',
    ],
    ['a locked file in lower case', discImage({ 'avia?': gameFile() }, { locked: true }), '$.avia? on f'],
    ['a file past sector 255', aviatorDisc(undefined, { firstSector: 600 }), '$.AVIA? on f'],
    ['a file of more than 64 kB', discImage({ BIG: join(gameFile(), zeros(46_000)) }), '$.BIG on f'],
    ['a second Watford catalogue', aviatorDisc(undefined, { watford: true }), '$.AVIA? on f'],
    ['side 0 of a .dsd', doubleSided(aviatorDisc(), anotherGamesDisc()), '$.AVIA? on side 0 of f'],
    ['side 1 of a .dsd', doubleSided(anotherGamesDisc(), aviatorDisc()), '$.AVIA? on side 1 of f'],
    ['the bare game file', gameFile(), 'f'],
    ['a game file behind a header', join(zeros(77), gameFile()), 'an unlisted file in f'],
    ['a disc without a catalogue', uncatalogued, 'an unlisted file in f'],
    ['a .dsd without a catalogue', doubleSided(zeros(0), uncatalogued), 'an unlisted file in side 1 of f'],
    ['JSON', strToU8(json), 'f'],
    [
      'JSON with a BOM, CRLF and capitals',
      strToU8(`\ufeff${json.toUpperCase().replaceAll('\n', '\r\n')}`),
      'f',
    ],
    [
      'a zipped disc',
      zipSync({ ...inside, a: anotherGamesDisc(), d: { 'A.SSD': aviatorDisc() } }),
      '$.AVIA? on d/A.SSD in f',
    ],
    ['a gzipped disc', gzipSync(aviatorDisc()), '$.AVIA? on f'],
    ['a zip in a zip', zipSync({ a: zipSync({ b: aviatorDisc() }) }), '$.AVIA? on b in a in f'],
    ['zipped JSON', zipSync({ ...inside, w: strToU8(json) }, { level: 0 }), 'w in f'],
    ['a zip that also holds a broken one', zipSync({ a: gameFile(cyclicWorld()), b: gameFile() }), 'b in f'],
  ])('%s', (_, bytes, source) => {
    const loaded = readWorld(bytes, 'f');
    expect(loaded).toMatchObject({
      checksum: '914a187a',
      source,
      isKnownRelease: false,
      hasKnownCode: false,
    });
    expect(loaded.world).toEqual(provingGround());
  });
});

describe('the known release', () => {
  test('is taken as it is, on its checksum alone', () => {
    const loaded = readWorld(aviatorDisc(passingForTheOriginal(cyclicWorld())));
    expect(loaded).toMatchObject({
      checksum: 'd93297f5',
      isKnownRelease: true,
      hasKnownCode: false,
      warnings: [],
    });
  });

  test('is preferred to an altered world that comes before it', () => {
    const zip = zipSync({ altered: aviatorDisc(), known: join(zeros(9), gameFile(passingForTheOriginal())) });
    expect(readWorld(zip, 'f').source).toBe('an unlisted file in known in f');
  });
});

test('a world that only breaks a lesser rule is loaded with a warning', () => {
  const world = provingGround();
  world.xObjectHi[1] = 3;
  expect(readWorld(gameFile(world)).warnings).toContainEqual(expect.stringMatching(/^Rule 10: /));
});

test('our own world survives being written and read', () => {
  expect(readWorld(strToU8(writeWorld(ACORNSVILLE))).world).toEqual(ACORNSVILLE);
});

describe('the cause is named for', () => {
  const tape = join(
    strToU8('UEF File!\0'),
    gameFile().subarray(0, 12_000),
    zeros(30),
    gameFile().subarray(12_000),
  );
  const encrypted = zipSync({ a: aviatorDisc() });
  encrypted[6] |= 1;
  const bzipped = Buffer.from(zipSync({ a: aviatorDisc(), b: strToU8('Hello') }));
  bzipped[bzipped.indexOf('PK\x01\x02') + 10] = 12;
  const signatures = Buffer.alloc(MEGABYTE, Uint8Array.of(31, 1, 2, 3, 4));

  test.each<[string, Uint8Array, RegExp]>([
    ['an empty file', zeros(0), /empty/],
    ['text', strToU8('All work and no play. '.repeat(99)), /not a disc image/],
    [
      'another game',
      anotherGamesDisc(),
      /not on this disc\. It is called "SPACE TRADER" and holds \$\.!BOOT, \$\.<b>HI\.$/,
    ],
    [
      'two other games',
      doubleSided(anotherGamesDisc(), discImage({ X: zeros(9) })),
      /Side 0 .*HI\. Side 1 .*\$\.X\./,
    ],
    ['a blank disc', discImage({}), /holds no files/],
    ['a disc cut off before the tables', aviatorDisc().subarray(0, 10_000), /cut short.*AVIA\?/],
    ['a game cut off within the tables', gameFile().subarray(0, 13_000), /cut short/],
    ['an unsafe world on a disc', aviatorDisc(cyclicWorld()), /\$\.AVIA\? on .* Rule 6: Point \d+/],
    ['an unsafe world as JSON', strToU8(writeWorld(cyclicWorld())), /Rule 6: Point \d+/],
    [
      'a byte out of range',
      strToU8(json.replace('[193]', '[256]')),
      /numberOfLines\[0\] must be .* 255, not 256/,
    ],
    ['a missing table', strToU8(json.replace(/.*maxObjDistance.*/, '')), /maxObjDistance is missing/],
    ['a short table', strToU8(json.replace(/(maxObjDistance": \[)\d+,/, '$1')), /Rule 1: .*maxObjDistance/],
    ['broken JSON', strToU8(json.replace('],', ']')), /not valid JSON at line 3, column 3/],
    ['JSON under a comment', strToU8(`// Mine\n${json}`), /not valid JSON near line 1/],
    ['a tape', tape, /tape image/],
    ['a gzipped tape', gzipSync(tape), /tape image/],
    ['a zipped tape', zipSync({ 'a.uef': tape, 'a.pdf': strToU8('%PDF-1') }), /a\.uef: This is a tape image/],
    ['a flux image', strToU8('HXCPICFE'), /flux image/],
    ['an ADFS disc', join(zeros(0x201), strToU8('Hugo')), /ADFS/],
    ['half a gzip', gzipSync(aviatorDisc()).subarray(0, 600), /gzip file is damaged or cut short/],
    ['a flight', strToU8('{"seed":1,"steps":[]}'), /a flight, not a world/],
    [
      'a zip of another game',
      zipSync({ 'e.ssd': anotherGamesDisc() }),
      /holds e\.ssd\. e\.ssd: .*SPACE TRADER/,
    ],
    ['five zips, one in another', [1, 2, 3, 4, 5].reduce((a) => zipSync({ a }), zeros(9)), /only 4 deep/],
    ['a zip packed by another method', bzipped, /holds a, b\. .* method/],
    ['an empty zip', zipSync({}), /zip is empty/],
    ['half a zip', zipSync({ a: aviatorDisc() }).subarray(0, 600), /damaged or cut short/],
    ['a zip with a password', encrypted, /password/],
    ['too large a file', zeros(16 * MEGABYTE + 1), /limit of 16 MB/],
    ['a megabyte of look-alikes', signatures, /Rule 1/],
  ])('%s', (_, bytes, cause) => {
    expect(refusal(() => readWorld(bytes))).toMatch(cause);
  });

  test('a zip that would be too large, from its directory alone', () => {
    const zip = Buffer.from(zipSync({ a: zeros(9 * MEGABYTE), b: zeros(9 * MEGABYTE) }, { level: 1 }));
    // With the packed data spoilt, any attempt to unpack it would report damage.
    zip.fill(0xff, 31, 200);
    expect(refusal(() => readWorld(zip))).toMatch(/Unzipped, .* limit of 16 MB/);
  });
});

test.each([
  ['disc', aviatorDisc()],
  ['zip', zipSync({ a: aviatorDisc(), b: strToU8(json) })],
  ['gzip', gzipSync(strToU8(`UEF File!${json}`))],
  ['JSON file', strToU8(json)],
])('a mangled %s gives a world or one line of explanation', (_, bytes) => {
  const property = fc.property(mangled(bytes), (file) => {
    try {
      expect(readWorld(file).world.objectPoints).toHaveLength(216);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect((error as Error).message).not.toMatch(/\p{C}|undefined/u);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});
