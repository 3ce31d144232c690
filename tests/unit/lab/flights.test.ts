import { describe, expect, test } from 'vitest';
import { logShortFlight } from '../../../components/lab/session/log.ts';
import { comparison } from '../../../components/lab/session/questions.ts';
import { startIn } from '../../../components/lab/session/starts.ts';
import { changedFlight } from '../../../components/lab/session/what-if.ts';
import { answerNow } from '../../../components/runtime/question.ts';
import { wrap16 } from '../../../engine/game/maths/numbers.ts';
import { Zone } from '../../../engine/game/theme/stunts.ts';
import { overwrites } from '../../../engine/questions/overwrites.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { routineOf, traceFrame } from '../../../engine/trace/trace.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { PROVING_GROUND } from '../../conformance/recordings.ts';

function flown(start, steps, world = ACORNSVILLE) {
  const timeline = new Timeline(world, startIn(world, start).scenario);
  for (const step of steps) timeline.append(step);
  return { timeline, log: logShortFlight(timeline), end: timeline.stateAt(timeline.length - 1) };
}

const kindsIn = (timeline) => logShortFlight(timeline).incidents.map(({ kind }) => kind);

/** Flies on as the advice says, holding each key until things look level, and noticing half a second late. */
function levelOut(timeline, frames) {
  for (let count = 0; count < frames; count++) {
    const { rotation } = timeline.stateAt(timeline.length - 5);
    const [pitch, roll] = [rotation.x, rotation.z].map((angle) => (wrap16(angle) * 360) / 65536);
    const isUpright = Math.abs(roll) < 45;
    const held = {
      rollLeft: roll > 15,
      rollRight: roll < -15,
      climb: isUpright && pitch < -5,
      dive: isUpright && pitch > 15,
    };
    timeline.append({ frames: 1, keys: Object.keys(held).filter((key) => held[key]) });
  }
}

describe.each([
  ['our world', ACORNSVILLE],
  ['the proving ground', PROVING_GROUND],
])('in %s', (_, world) => {
  test.each([
    ['bridge', 5],
    ['town', 10],
  ])('holding the course from the %s start earns what its advice promises', (start, tens) => {
    expect(startIn(world, start).advice).toMatch(/^Hold this course/);
    const { log, end } = flown(start, [{ frames: 240 }], world);
    expect(log.incidents).toEqual([]);
    expect(end.score).toBe(tens);
    const { praise } = startIn(world, start);
    expect(praise(flown(start, [], world).end)).toBeUndefined();
    expect(praise(end)).toContain(`${10 * tens} points`);
  });

  test.each([0, 10, 30, 60])(
    'firing %i frames after the alien start, and levelling out, earns points',
    (wait) => {
      expect(startIn(world, 'alien').advice).toMatch(/^Fire!/);
      // The pilot takes several seconds to react.
      const { timeline, end } = flown(
        'alien',
        [{ frames: wait }, { frames: 1, keys: ['fire'] }, { frames: 70 }],
        world,
      );
      expect(end.score).toBe(3);
      levelOut(timeline, 600);
      expect(kindsIn(timeline)).toEqual(['shot', 'hit']);
    },
  );

  test('“Fire!” is said only while a shot would still hit', () => {
    const wait = startIn(world, 'alien').expiry.frame + 1 - flown('alien', [], world).timeline.length;
    const scoreAfter = (frames) =>
      flown('alien', [{ frames }, { frames: 1, keys: ['fire'] }, { frames: 70 }], world).end.score;
    expect([scoreAfter(wait), scoreAfter(wait + 60)]).toEqual([3, 0]);
  });
});

test('a start finds a street that is elsewhere, and promises nothing if there is no way down it', () => {
  const moved = { ...ACORNSVILLE, skillZoneHi: ACORNSVILLE.skillZoneHi.slice() };
  for (const zone of [...Zone.buildings, Zone.street]) moved.skillZoneHi[zone + 2] += 1;
  expect(flown('town', [{ frames: 240 }], moved).end.score).toBe(10);
  const closed = { ...ACORNSVILLE, skillZoneSize: ACORNSVILLE.skillZoneSize.slice().fill(0, Zone.street) };
  expect(startIn(closed, 'town').advice).not.toMatch(/points|course/);
});

test('from the runway start, the plane takes off by itself, and sooner if Climb is tapped at 100 mph', () => {
  const { log, end } = flown('runway', [{ frames: 500 }]);
  expect(log.incidents).toEqual([]);
  expect(end.onGround).toBe(0);
  const { praise } = startIn(ACORNSVILLE, 'runway');
  expect([praise(flown('runway', []).end), praise(end)]).toEqual([
    undefined,
    expect.stringMatching(/^You are flying/),
  ]);
  const roll = log.speeds.findIndex((mph) => mph >= 100);
  const taps = Array(4)
    .fill([{ frames: 1, keys: ['climb'] }, { frames: 3 }])
    .flat();
  const eased = flown('runway', [{ frames: roll }, ...taps, { frames: 500 }]).log;
  const liftOff = ({ heights }) => heights.findIndex((feet) => feet > 50);
  expect(eased.incidents).toEqual([]);
  expect(liftOff(eased)).toBeGreaterThan(0);
  expect(liftOff(eased)).toBeLessThan(liftOff(log));
});

test('as the tips say, a tap of Climb stays, a tap of Roll springs back, and half a second of it stays', () => {
  const stickAfter = (frames, key) =>
    flown('alien', [{ frames, keys: [key] }, { frames: 5 }]).end.controlPosition;
  expect([...stickAfter(1, 'climb')]).toEqual([1, 0, 0]);
  expect([...stickAfter(2, 'rollRight')]).toEqual([0, 0, 0]);
  expect([...stickAfter(5, 'rollRight')]).toEqual([0, 0, 5]);
});

test('a what-if finds the first difference, and leaves the old flight alone', () => {
  const { timeline } = flown('bridge', [{ frames: 60 }]);
  const compare = (about) => answerNow(comparison, ACORNSVILLE, { scenario: timeline.scenario, about });
  const changed = (whatIf) => new Timeline(ACORNSVILLE, compare(whatIf).scenario);
  const roll = { frame: 20, set: { aileronPosition: 40 } };
  expect(compare(roll).firstDifference).toBe(20);
  expect(compare(roll).firstVisible).toBeGreaterThan(20);
  expect(changed(roll).length).toBe(timeline.length);
  expect(timeline.stateAt(64).controlPosition[2]).toBe(0);
  expect(changed({ frame: 20, passes: 9 }).inputAt(64).passes).toBe(9);
  expect(compare({ frame: 20, set: { aileronPosition: 0 } }).firstDifference).toBeUndefined();
});

test('the routine that wrote over a change is named, and none is for a change that lasts or is no change', () => {
  const { timeline } = flown('bridge', [{ frames: 60 }]);
  const undone = (set) =>
    overwrites(traceFrame(timeline, 20), traceFrame(changedFlight(timeline, { frame: 20, set }), 20));
  const [write, ...others] = undone({ liftFactor: 39 });
  expect([routineOf(write.call).name, write.call.name, write.value, others]).toEqual([
    'ApplyAerodynamics',
    'checkForStall',
    156,
    [],
  ]);
  expect(undone({ yPlane: 256_000 })).toEqual([]);
  expect(undone({ liftFactor: 156 })).toEqual([]);
});
