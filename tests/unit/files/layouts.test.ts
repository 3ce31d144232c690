// However the game is laid out, the result is its own world or a refusal, and a world written in reads back.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../engine/files/input-error.ts';
import { readWorld, readWorldAmong } from '../../../engine/files/world-file.ts';
import { writeWorld } from '../../../engine/files/world-json.ts';
import { writeDisc } from '../../../engine/files/write-disc.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { provingGround } from '../world/proving-ground.ts';
import {
  anotherGamesDisc,
  aviatorDisc,
  discImage,
  doubleSided,
  gameFile,
  passingForTheOriginal,
} from './discs.ts';
import { refusal, SEEDED } from './mangling.ts';

const join = (...parts: Uint8Array[]) => Buffer.concat(parts);
const filled = (length: number, byte = 0) => new Uint8Array(length).fill(byte);
const same = (a?: Uint8Array, b?: Uint8Array) => Buffer.compare(a, b) === 0;
const sample = (name: string) => readFileSync(new URL(`../../recordings/discs/${name}`, import.meta.url));
const KNOWN = passingForTheOriginal();

describe('sample files', () => {
  test.each(['adfs-interleaved.adl', 'header-on-dsd.dsd', 'one-part-split.zip', 'game.ssd.gz'])(
    '%s',
    (name) => {
      expect(readWorld(sample(name)).checksum).toBe('566666df');
    },
  );

  test('files that come together are read in any order', () => {
    const files = ['GAME.inf', 'GAME'].map((name) => ({ name, bytes: sample(`pair/${name}`) }));
    expect(readWorldAmong(files)).toMatchObject({ checksum: '566666df', source: 'GAME' });
    files.push({ name: 'Another', bytes: gameFile() });
    expect(readWorldAmong(files).source).toBe(readWorldAmong(files.toReversed()).source);
  });

  test.each([
    [
      'sector-count-zero.ssd',
      /not on this disc\. It is called "TEST" and holds \$\.AVIA\?\. .*name, but not its tables/,
    ],
    ['password-with-folder.zip', /g\.ssd: It is protected by a password/],
  ])('%s is refused', (name, cause) => {
    expect(refusal(() => readWorld(sample(name)))).toMatch(cause);
  });
});

describe('archives', () => {
  test('one wrong byte in a zip or a gzip is noticed', () => {
    for (const packed of [zipSync({ a: gameFile() }, { level: 0 }), gzipSync(gameFile(), { level: 0 })]) {
      packed[0x2300 + 190] ^= 1;
      expect(refusal(() => readWorld(packed))).toMatch(/damaged/);
    }
  });

  test('either end of a zip in several parts is named', () => {
    const zip = join(strToU8('PK\x07\x08'), zipSync({ a: aviatorDisc() }));
    zip[zip.length - 18] = 1;
    for (const part of [zip.subarray(0, 500), zip.subarray(500)]) {
      expect(refusal(() => readWorld(part))).toMatch(/split over several files/);
    }
  });
});

const LAYOUT = fc.noBias(
  fc.record({
    firstSector: fc.integer({ min: 2, max: 120 }),
    fileHeader: fc.oneof(fc.constant(0), fc.nat(3000)),
    imageHeader: fc.oneof(fc.constant(0), fc.constantFrom(1, 16, 256, 512), fc.nat(6000)),
    side: fc.constantFrom(undefined, 0, 1),
    sectors: fc.constantFrom(10, 10, 16, 18, 5),
    otherSide: fc.constantFrom('blank', 'formatted', 'another game'),
    hasCatalogue: fc.boolean(),
    padding: fc.oneof(fc.constant(0), fc.nat(3000)),
  }),
);

function laidOut(
  world,
  { firstSector, fileHeader, imageHeader, side, sectors, otherSide, hasCatalogue, padding },
) {
  let image = discImage({ G: join(filled(fileHeader, 7), gameFile(world)) }, { firstSector });
  if (!hasCatalogue) image.fill(0, 0, 512);
  const other = { blank: filled(0), formatted: filled(80_000, 0xe5), 'another game': anotherGamesDisc() }[
    otherSide
  ];
  const tracks = Math.ceil(image.length / (256 * sectors));
  if (side === 0) image = doubleSided(image, other, sectors, tracks);
  if (side === 1) image = doubleSided(other, image, sectors, tracks);
  return join(filled(imageHeader, 1), image, filled(padding));
}

test.each([
  ['an altered world', provingGround(), 60],
  ['the known release', KNOWN, 60],
])('in any layout, %s is read exactly or refused', (_, world, numRuns) => {
  const property = fc.property(LAYOUT, (layout) => {
    const { side, sectors, imageHeader, hasCatalogue, padding } = layout;
    const isAligned = imageHeader === 0 && hasCatalogue;
    const isProved = world === KNOWN && (imageHeader === 0 || (padding === 0 && imageHeader < 256 * sectors));
    try {
      expect(readWorld(laidOut(world, layout)).checksum).toBe(worldChecksum(world));
    } catch (error) {
      if (!(error instanceof InputError) || side === undefined) throw error;
      if (sectors !== 5 && (isAligned || isProved)) throw error;
      expect(error.message).toMatch(/laid out|cut short/);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns, endOnFailure: true });
});

test('a catalogue does not vouch for tracks of the wrong size', () => {
  const side = discImage({ G: gameFile(ACORNSVILLE) }, { firstSector: 4 });
  const image = doubleSided(side, filled(0));
  const turned = { ...ACORNSVILLE, xObjectPoint: ACORNSVILLE.xObjectPoint.with(97, 0) };
  expect(readWorld(doubleSided(discImage({ G: gameFile(turned) }), filled(0))).checksum).toBe(
    worldChecksum(turned),
  );
  // The tables' first sector is the side's 39th, at the end of its fourth track.
  image.fill(0, 69 * 256, 70 * 256);
  expect(refusal(() => readWorld(image))).toMatch(/laid out/);
});

test('JSON under a comment is not taken for a catalogue', () => {
  const json = readFileSync(new URL('../../recordings/proving-ground.json', import.meta.url), 'utf8');
  const text = `// exported 2024-01-01\n${JSON.stringify(JSON.parse(json), null, 2)}`;
  expect(refusal(() => readWorld(strToU8(text)))).toMatch(/not valid JSON/);
});

describe('what comes with the world', () => {
  const picture = filled(3840, 13);

  test('from a disc: the game, the panel and the image', () => {
    const image = doubleSided(anotherGamesDisc(), aviatorDisc(KNOWN));
    const loaded = readWorld(zipSync({ 'discs/a.dsd.gz': gzipSync(image) }));
    expect(same(loaded.gameFile, gameFile(KNOWN))).toBe(true);
    expect(same(loaded.panel, picture)).toBe(true);
    expect([loaded.image.name, same(loaded.image.bytes, image)]).toEqual(['a.dsd', true]);
  });

  test('from loose files: only what is there', () => {
    const game = { name: 'AVIA?', bytes: gameFile(KNOWN) };
    expect(readWorldAmong([game]).panel).toBeUndefined();
    expect(same(readWorldAmong([game, { name: '$.DASHBD', bytes: picture }]).panel, picture)).toBe(true);
    expect(readWorld(game.bytes.subarray(0, 14_000)).gameFile).toBeUndefined();
  });
});

describe('writing a disc', () => {
  test('gives just the disc that would have been made with that world', () => {
    const property = fc.property(LAYOUT, fc.boolean(), (any, isZipped) => {
      const layout = { ...any, imageHeader: 0, hasCatalogue: true, sectors: 10 };
      const image = laidOut(KNOWN, layout);
      const { bytes } = writeDisc(isZipped ? zipSync({ image }) : image, ACORNSVILLE);
      expect(same(bytes, laidOut(ACORNSVILLE, layout))).toBe(true);
      expect(same(image, laidOut(KNOWN, layout))).toBe(true);
    });
    fc.assert(property, { ...SEEDED, numRuns: 20, endOnFailure: true });
  });

  test('changes the game on both sides', () => {
    const twice = (world) => doubleSided(aviatorDisc(world), aviatorDisc(world, { firstSector: 31 }));
    expect(same(writeDisc(twice(KNOWN), ACORNSVILLE).bytes, twice(ACORNSVILLE))).toBe(true);
  });

  test('refuses an unsafe world, one with too many lines, and a file with no game', () => {
    const unsafe = provingGround();
    unsafe.lineEndPointId[0] = 0;
    expect(refusal(() => writeDisc(aviatorDisc(KNOWN), unsafe))).toMatch(/safety rule\. Rule 2/);

    const long = { ...provingGround(), numberOfLines: Uint8Array.of(194) };
    for (const name of ['lineStartPointId', 'lineEndPointId', 'maxLineDistance'])
      long[name] = Uint8Array.of(...long[name], long[name][100]);
    expect(refusal(() => writeDisc(aviatorDisc(KNOWN), long))).toMatch(/does not fit: it has 194 lines/);

    expect(refusal(() => writeDisc(strToU8(writeWorld(KNOWN)), ACORNSVILLE))).toMatch(
      /no game to write into/,
    );
    expect(refusal(() => writeDisc(anotherGamesDisc(), ACORNSVILLE))).toMatch(/not on this disc/);
  });
});
