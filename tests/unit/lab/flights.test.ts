import { expect, test } from 'vitest';
import { logFlight } from '../../../components/lab/session/log.ts';
import { STARTS } from '../../../components/lab/session/starts.ts';
import { compareFlights } from '../../../components/lab/session/what-if.ts';
import { runToEnd } from '../../../components/lab/session/work.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { PROVING_GROUND } from '../../conformance/recordings.ts';

function flown(start, steps, world = ACORNSVILLE) {
  const timeline = new Timeline(world, STARTS[start].scenario(world));
  for (const step of steps) timeline.append(step);
  return { timeline, log: runToEnd(logFlight(timeline)), end: timeline.stateAt(timeline.length - 1) };
}

test.each([
  ['bridge', 5],
  ['town', 10],
])('holding the course from the %s start earns what its advice promises', (start, tens) => {
  const { log, end } = flown(start, [{ frames: 240 }]);
  expect(log.incidents).toEqual([]);
  expect(end.score).toBe(tens);
});

test.each([
  ['our world', ACORNSVILLE],
  ['the proving ground', PROVING_GROUND],
])('in %s, a shot from the alien start hits, whether fired at once or after a few seconds', (_, world) => {
  for (const wait of [0, 10, 30]) {
    const { log } = flown('alien', [{ frames: wait }, { frames: 1, keys: ['fire'] }, { frames: 20 }], world);
    expect(
      log.incidents.map(({ kind }) => kind),
      `after ${wait} frames`,
    ).toEqual(['shot', 'hit']);
  }
});

test('from the runway start, the plane takes off by itself', () => {
  const { log, end } = flown('runway', [{ frames: 500 }]);
  expect(log.incidents).toEqual([]);
  expect(end.onGround).toBe(0);
});

test('a what-if finds the first difference, and leaves the old flight alone', () => {
  const { timeline, log } = flown('bridge', [{ frames: 60 }]);
  const compare = (whatIf) => runToEnd(compareFlights(timeline, log, whatIf));
  const rolled = compare({ frame: 20, set: { aileronPosition: 40 } });
  expect(rolled.firstDifference).toBe(20);
  expect(rolled.firstVisible).toBeGreaterThan(20);
  expect(rolled.timeline.length).toBe(timeline.length);
  expect(timeline.stateAt(64).controlPosition[2]).toBe(0);
  expect(compare({ frame: 20, passes: 9 }).timeline.inputAt(64).passes).toBe(9);
  expect(compare({ frame: 20, set: { aileronPosition: 0 } }).firstDifference).toBeUndefined();
});
