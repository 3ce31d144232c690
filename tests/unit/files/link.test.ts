import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../engine/files/input-error.ts';
import { ALPHABET, type LabLink } from '../../../engine/files/link-format.ts';
import { readLabLink } from '../../../engine/files/link-reader.ts';
import { linkSum, writeLabLink } from '../../../engine/files/link-writer.ts';
import { MissingWorldError } from '../../../engine/files/which-world.ts';
import type { Scenario } from '../../../engine/replay/scenario.ts';
import { provingGround } from '../world/proving-ground.ts';
import { tenBusyMinutes } from './busy-flight.ts';
import { mangled, refusal, SEEDED } from './mangling.ts';
import { anyChanges, anyScenario, RECORDED } from './scenarios.ts';

const world = '914a187a';
const ground = provingGround();
const read = (address: string) => readLabLink(address, ground);
const signed = (body: string) => `#${body}&sum=${linkSum(body)}`;

const LINK: LabLink = {
  flight: {
    seed: 1983,
    steps: [
      { frames: 40, keys: ['climb', 'throttleUp'], passes: 3, set: { yPlane: 256_000 } },
      { frames: 1, keys: ['fire', 'quit'] },
      { frames: 9 },
    ],
  },
  world,
  position: { frame: 40, part: 1, routine: 'FireGuns' },
  selection: { kind: 'cell', field: 'zPoint', index: 228 },
  whatIf: { frame: 12, passes: 9, set: { thrust: 0 } },
};

// Links are for ever: this one must open the same way in every later release.
const RELEASED =
  '#v=1&inputs=AD3_2EfaLzQ2Yd2VE6ZNWzBgw-_TjYCj6xtv93-E_I&world=914a187a&at=40.1.FireGuns&pick=cell.zPoint.228&if=Gioz2i6aOXXn0ROmH0&sum=57887cf4';

test('a version 1 link is written and read as it always was', () => {
  expect(writeLabLink(LINK)).toBe(RELEASED);
  expect(read(RELEASED)).toEqual(LINK);
});

test('a named flight travels as its name', () => {
  const fragment = writeLabLink({ flight: 'fire-and-roll', world, position: { frame: 0 } });
  expect(fragment).toMatch(/^#v=1&flight=fire-and-roll&world=914a187a&at=0&sum=/);
  expect(read(fragment)).toEqual({ flight: 'fire-and-roll', world, position: { frame: 0 } });
});

test('any flight and change round-trip', () => {
  const anyWhatIf = fc.record(
    { frame: fc.nat(100_000), passes: fc.integer({ min: 1, max: 255 }), set: anyChanges },
    { requiredKeys: ['frame'] },
  );
  const property = fc.property(anyScenario, anyWhatIf, (flight, whatIf) => {
    expect(read(writeLabLink({ flight, world, whatIf }))).toEqual({ flight, world, whatIf });
  });
  fc.assert(property, SEEDED);
});

test.each(RECORDED)('%s round-trips', (_, text) => {
  const inputs = ({ steps }: Scenario) =>
    steps.map(({ frames, keys = [], passes = 1, set }) => [frames, keys.toSorted(), passes, set]);
  const flight = JSON.parse(text);
  expect(inputs(read(writeLabLink({ flight, world }))?.flight as Scenario)).toEqual(inputs(flight));
});

test.each([
  ['five times a second', 2],
  ['in every frame', 1],
])('ten minutes in which a key changes %s fit in 8,000 characters', (_, frames) => {
  const fragment = writeLabLink({ ...LINK, flight: tenBusyMinutes(frames) });
  const address = `https://example.org/inside-aviator/lab/${fragment}`;
  expect(address.length).toBeLessThan(8000);
});

describe('a link still opens', () => {
  test.each([
    ['in a whole address', `https://example.org/lab/?utm=1${RELEASED}`],
    ['without its #', RELEASED.slice(1)],
    ['percent-encoded', `#${encodeURIComponent(RELEASED.slice(1))}`],
    ['percent-encoded twice', encodeURIComponent(encodeURIComponent(RELEASED))],
    ['with escaped ampersands', RELEASED.replaceAll('&', '&amp;')],
    ['with escapes for Markdown', RELEASED.replace(/[_.-]/g, '\\$&')],
    ['at the end of a sentence', `(see <${RELEASED}>).`],
    ['with a tracker added', `${RELEASED}&utm_source=chat`],
    ['wrapped and quoted in an e-mail', RELEASED.replace(/.{20}/g, '$&\r\n> ')],
    ['wrapped, then pasted', RELEASED.replace(/.{20}/g, '$&%20%E2%80%8B')],
  ])('%s', (_, address) => {
    expect(read(address)).toEqual(LINK);
  });
});

test('an address with no flight in it is not an error', () => {
  expect(['', '#', '#main', 'https://example.org/lab/?a=1'].map(read)).toEqual(Array(4).fill(undefined));
});

describe('a link is refused', () => {
  test('wherever it is cut short', () => {
    for (let length = 2; length < RELEASED.length; length++) {
      expect(refusal(() => read(RELEASED.slice(0, length)))).toMatch('cut short or garbled');
    }
  });

  test('without its world, saying which that is', () => {
    const open = () => read(writeLabLink({ ...LINK, world: 'd93297f5' }));
    expect(open).toThrow(MissingWorldError);
    expect(open).toThrow(/d93297f5.*original game’s world/);
  });

  test('past 100,000 frames, before the rest is unpacked', () => {
    const lasting = (frames: number) =>
      writeLabLink({ world, flight: { seed: 1, steps: [{ frames }, { frames: 1 }] } });
    expect(read(lasting(99_999))).toBeDefined();
    expect(refusal(() => read(lasting(100_000)))).toMatch('100,000 frames');
    const [, start] = /inputs=(.{7})/.exec(lasting(100_001)) ?? [];
    expect(refusal(() => read(signed(`v=1&inputs=${start}...&world=${world}`)))).toMatch('100,000 frames');
  });

  test.each([
    ['#v=3&anything', 'version 3'],
    [signed(`v=1&world=${world}`), 'garbled'],
    [signed(`v=1&flight=<b>&world=${world}`), 'garbled'],
    [signed(`v=1&flight=a&world=${world}&pick=line.999`), 'garbled'],
    [writeLabLink({ ...LINK, position: { frame: 100_001 } }), '100,000 frames'],
    [writeLabLink({ ...LINK, whatIf: { frame: 1, set: { thrust: -1 } } }), 'set.thrust must be'],
    [writeLabLink({ ...LINK, whatIf: { frame: 1, set: { linesToShow: { 99: 1 } } } }), 'list whole'],
    [writeLabLink({ world, flight: { seed: 1, steps: [{ frames: 1, passes: 256 }] } }), 'passes must be'],
  ])('for %s', (address, cause) => {
    expect(refusal(() => read(address))).toMatch(cause);
  });
});

test('a mangled link opens as it was meant to, or not at all', () => {
  const property = fc.property(mangled(Buffer.from(RELEASED)), (bytes) => {
    let link: LabLink | undefined;
    try {
      link = read(bytes.toString());
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
    expect(link ?? LINK).toEqual(LINK);
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

test('random bits under a true sum give a flight or an explanation', () => {
  const bits = fc.string({ unit: fc.constantFrom(...ALPHABET), size: 'medium' });
  const property = fc.property(bits, fc.constantFrom('inputs', 'flight=a&if'), (text, key) => {
    try {
      expect(read(signed(`v=1&${key}=${text}&world=${world}`))?.world).toBe(world);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 500 });
});
