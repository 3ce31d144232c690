import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { KEYS } from '../../../engine/game/keys.ts';
import { FIELDS } from '../../../engine/replay/fields.ts';
import { flatState } from '../../../engine/replay/flat-state.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import { replay } from '../../../engine/replay/scenario.ts';
import { takeSnapshot } from '../../../engine/replay/snapshot.ts';
import { POWER_ON, Timeline } from '../../../engine/replay/timeline.ts';
import { traceFrame } from '../../../engine/trace/trace.ts';
import { digestOf, NEW_GAME, PROVING_GROUND, recordedDigests } from '../../conformance/recordings.ts';
import { flight, recordedFlight, SHOT_FRAME, shotInABank } from './flights.ts';

test('frames visited in any order match the recording', () => {
  const timeline = recordedFlight('16-random');
  const digests = recordedDigests('16-random');
  expect(timeline.length).toBe(digests.length);
  for (const frame of [0, 32, 31, ...fc.sample(fc.nat(digests.length - 1), { seed: 1, numRuns: 200 })]) {
    expect(digestOf(timeline.stateAt(frame))).toBe(digests[frame]);
  }
});

test('the frame before the first is a new game, and frames beyond either end are refused', () => {
  const timeline = flight({ frames: 3 });
  timeline.stateAt(2);
  expect(flatState(timeline.stateAt(POWER_ON))).toEqual(NEW_GAME);
  for (const frame of [-2, 3, 0.5])
    expect(() => timeline.stateAt(frame)).toThrow(`There is no frame ${frame}`);
});

test('a state is a copy, and has the sounds of its frame', () => {
  const timeline = shotInABank();
  const digest = digestOf(timeline.stateAt(SHOT_FRAME));
  timeline.stateAt(SHOT_FRAME - 1).point.x.fill(7);
  expect(digestOf(timeline.stateAt(SHOT_FRAME))).toBe(digest);
  expect(timeline.stateAt(SHOT_FRAME).events).toEqual([{ type: 'sound', id: 6 }]);
});

test('a step with no frames still makes its changes, in order', () => {
  const timeline = flight(
    { frames: 2 },
    { frames: 0, set: { score: 1, highScore: 5 } },
    { frames: 2, set: { score: 2 } },
  );
  expect(timeline.stateAt(1)).toMatchObject({ score: 0, highScore: 0 });
  expect(timeline.stateAt(2)).toMatchObject({ score: 2, highScore: 5 });
});

test.each([0, 1, 32, 40, 64])(
  'a branch at frame %i goes on as a flight with those inputs would',
  (frames) => {
    const trunk = shotInABank();
    const last = digestOf(trunk.stateAt(100));
    const branch = trunk.branch(frames);
    for (let count = 0; count < 50; count++) {
      branch.append({ frames: 1, keys: ['climb'] });
      branch.stateAt(branch.length - 1);
    }
    expect(branch.scenario.steps.at(-1)).toEqual({ frames: 50, keys: ['climb'] });
    const expected = Array.from(replay(PROVING_GROUND, branch.scenario), ({ game }) => digestOf(game));
    expect(expected.map((_, frame) => digestOf(branch.stateAt(frame)))).toEqual(expected);
    expect(digestOf(trunk.stateAt(100))).toBe(last);
  },
);

test('a timeline that borrows from another still flies its own flight', () => {
  const step = fc.record({
    frames: fc.constantFrom(0, 1, 31, 32, 40),
    keys: fc.constantFrom([], ['climb']),
    passes: fc.constantFrom(1, 3),
    set: fc.constantFrom(undefined, { score: 1 }, { thrust: 900 }),
  });
  const steps = fc.array(step, { maxLength: 2 });
  const seed = fc.constantFrom(1, 1, 1, 2);
  const opening = { frames: 1, set: midAir({ x: 20000, y: 900, z: 20000 }) };
  const property = fc.property(steps, steps, steps, seed, (shared, ours, theirs, theirSeed) => {
    const lender = new Timeline(PROVING_GROUND, { seed: theirSeed, steps: [opening, ...shared, ...theirs] });
    lender.stateAt(lender.length - 1);
    const scenario = { seed: 1, steps: [opening, ...shared, ...ours, { frames: 1 }] };
    const borrower = new Timeline(PROVING_GROUND, scenario);
    borrower.borrowFrom(lender);
    const { game } = Array.from(replay(PROVING_GROUND, scenario)).at(-1);
    expect(digestOf(borrower.stateAt(borrower.length - 1))).toBe(digestOf(game));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('borrowed frames are not played again', () => {
  const lender = flight({ frames: 100 });
  lender.stateAt(99);
  const borrower = flight({ frames: 70 }, { frames: 5, keys: ['fire'] });
  borrower.borrowFrom(lender);
  const run = vi.spyOn(borrower, 'run');
  borrower.stateAt(70);
  expect(run.mock.calls.map(([, frame]) => frame)).toEqual([64, 65, 66, 67, 68, 69, 70]);
});

test('a snapshot of the busiest frame is under 16 kB', () => {
  let largest = 0;
  for (const { game } of recordedFlight('06-town').play()) {
    const size = Object.values(takeSnapshot(game)).reduce((total, { byteLength }) => total + byteLength, 0);
    largest = Math.max(largest, size);
  }
  expect(largest).toBeGreaterThan(8000);
  expect(largest).toBeLessThan(16_000);
});

test.each([
  ['cruise', 1399296, 776, 5],
  ['slow', 795392, 672, 14],
])('a %s start in mid-air holds its height', (trim, zVelocity, thrust, drift) => {
  const set = midAir({ x: 30000, y: 1000, z: 0, trim });
  expect(set).toMatchObject({ zVelocity, thrust });
  const heights = Array.from(flight({ frames: 1000, set }).play(), ({ game }) => game.plane.y >> 8);
  expect(Math.max(...heights.map((height) => Math.abs(height - 1000)))).toBeLessThanOrEqual(drift);
});

test('any values within the fields’ ranges can be played, traced and kept as whole numbers', () => {
  const valueFor = ({ min, max, also = [], shape, length }) => {
    const entry = fc.oneof(
      fc.integer({ min, max: shape === 'list' ? Math.min(max, 192) : max }),
      fc.constantFrom(min, ...also),
    );
    if (shape === 'number') return entry;
    return fc.array(entry, { minLength: shape === 'table' ? length : 0, maxLength: length });
  };
  const fields = FIELDS.filter(({ shape }) => shape !== 'strokes' && shape !== 'canopy');
  const changes = fc.record(Object.fromEntries(fields.map((field) => [field.name, valueFor(field)])), {
    requiredKeys: [],
  });
  fc.assert(
    fc.property(changes, fc.subarray([...KEYS]), fc.integer({ min: 1, max: 255 }), (set, keys, passes) => {
      const timeline = flight({ frames: 2, set, keys, passes }, { frames: 30 });
      expect(digestOf(traceFrame(timeline, 0).end)).toBe(digestOf(timeline.stateAt(0)));
      for (const { game } of timeline.play()) expect(JSON.stringify(flatState(game))).not.toMatch(/null|\./);
    }),
    { seed: 1983, numRuns: 150 },
  );
});
