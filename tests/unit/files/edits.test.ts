import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLabLink } from '../../../engine/files/link-reader.ts';
import { writeLabLink } from '../../../engine/files/link-writer.ts';
import { readFlightFile, readScenario, writeFlightFile } from '../../../engine/files/scenario-file.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';

const flight = { seed: 1, steps: [{ frames: 3 }] };
const world = worldChecksum(ACORNSVILLE);

test('any text comes back whole from a link and from a file, whether or not the game has its name', () => {
  const someEdits = fc.dictionary(fc.stringMatching(/^[A-Za-z]\w{0,20}$/), fc.string({ unit: 'binary' }), {
    minKeys: 1,
    noNullPrototype: true,
  });
  const property = fc.property(someEdits, (edits) => {
    expect(
      readLabLink(`(https://example.org/lab/${writeLabLink({ flight, world, edits })}).`, ACORNSVILLE).edits,
    ).toEqual(edits);
    expect(readFlightFile(writeFlightFile({ flight, edits }), ACORNSVILLE).edits).toEqual(edits);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('only what has edits is at version 2, so that an older reader refuses just those', () => {
  const versions = (edits) => [
    writeLabLink({ flight, world, edits })[3],
    JSON.parse(writeFlightFile({ flight, edits })).version,
  ];
  expect([versions({}), versions({ a: '' })]).toEqual([
    ['1', 1],
    ['2', 2],
  ]);
});

test('the library and the command line say that a flight has edits, and do not fly it', () => {
  const file = writeFlightFile({ flight, edits: { updateBullets: 'process.exit(9)' } });
  expect(() => readScenario(file, ACORNSVILLE)).toThrow(
    'This flight has edits to the game’s code (updateBullets)',
  );
});

test.each([
  [['text'], 'must be an object'],
  [{ a: 1 }, 'edits.a must be text'],
  [JSON.parse('{"__proto__": ""}'), 'which is not a name'],
  [{ a: ' '.repeat(1_000_001) }, 'past the limit'],
])('edits of the wrong shape or size are refused (%#)', (edits, message) => {
  expect(() => readFlightFile(JSON.stringify({ ...flight, edits }), ACORNSVILLE)).toThrow(message);
  expect(() => readLabLink(writeLabLink({ flight, world, edits }), ACORNSVILLE)).toThrow(message);
});
