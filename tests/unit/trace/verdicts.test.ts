import { expect, test } from 'vitest';
import { flight as flightNamed } from '../../../components/runtime/flights.ts';
import { BRIDGE_FLIGHT } from '../../../components/scenarios/lines-bridge.ts';
import { explainLine } from '../../../engine/questions/explain.ts';
import { isListed, VERDICTS } from '../../../engine/questions/verdict-names.ts';
import { absenceOf, verdictAt, verdictsAt } from '../../../engine/questions/verdicts.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import { traceFrame } from '../../../engine/trace/trace.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { SCENARIO_NAMES } from '../../conformance/recordings.ts';
import { takeTurns } from '../../take-turns.ts';
import { flight, recordedFlight, SHOT_FRAME, shotInABank } from './flights.ts';
import { followsFrom } from './follows-from.ts';

test('every verdict occurs, agrees with the lists, and is explained by values that imply it', async () => {
  const explained = new Map();
  const farCorner = flight({ frames: 60, passes: 70, set: midAir({ x: 50900, y: 3000, z: -10000 }) });
  for (const timeline of [...SCENARIO_NAMES.map(recordedFlight), farCorner]) {
    await takeTurns();
    for (const { frame, game } of timeline.play()) {
      const verdicts = verdictsAt(timeline, frame);
      const shown = new Set(game.linesToShow);
      expect(verdicts.findIndex((verdict, line) => isListed(verdict) !== shown.has(line))).toBe(-1);

      for (const verdict of new Set(verdicts)) {
        const count = explained.get(verdict) ?? 0;
        if (count > 5 && frame % 200 !== 0) continue;
        explained.set(verdict, count + 1);
        const explanation = explainLine(traceFrame(timeline, frame), verdicts.indexOf(verdict));
        expect(explanation.verdict).toBe(verdict);
        expect(followsFrom(explanation), JSON.stringify([verdict, explanation.comparisons])).toBe(true);
      }
    }
  }
  expect([...explained.keys()].sort()).toEqual([...VERDICTS].sort());
});

test('over whole flights, the values shown for every line in every frame imply its verdict', async () => {
  const unproved = [];
  const reasonings = new Set();
  const tumble = flight({
    frames: 150,
    keys: ['rollRight', 'stickBack'],
    set: midAir({ x: 18000, y: 900, z: 14000 }),
  });
  for (const timeline of [flightNamed(BRIDGE_FLIGHT, ACORNSVILLE), shotInABank(), tumble]) {
    await takeTurns();
    for (let frame = -1; frame < timeline.length; frame++) {
      const trace = traceFrame(timeline, frame);
      verdictsAt(timeline, frame).forEach((verdict, line) => {
        // The queue is most of the lines, and its one number needs no proof.
        if (verdict === 'waiting') return;
        const explanation = explainLine(trace, line);
        reasonings.add(explanation.reasoning);
        if (!followsFrom(explanation)) unproved.push([frame, line, verdict, explanation.comparisons]);
      });
    }
  }
  expect(unproved.slice(0, 5)).toEqual([]);
  for (const way of ['Both ends are left of', 'gets no nearer', 'all the way across'])
    expect([...reasonings].join()).toContain(way);
});

test('a line that seems to cross the window is said to have an end behind the pilot', () => {
  const timeline = flightNamed(BRIDGE_FLIGHT, ACORNSVILLE);
  const explanation = explainLine(traceFrame(timeline, 140), 27);
  expect(explanation.reasoning).toMatch(/^Its end is behind the pilot/);
  expect(explanation.comparisons.map(({ value }) => value).slice(1)).toEqual([3, 1225]);
  expect(followsFrom({ ...explanation, comparisons: explanation.comparisons.slice(1) })).toBe(false);
  expect(explainLine(traceFrame(timeline, 198), 15).reasoning).toContain('all the way across');
});

test('a trail is hidden since its shot ended, and then leaves both lists', () => {
  const timeline = shotInABank();
  expect(verdictAt(timeline, 60, SHOT_FRAME)).toBe('drawn');
  expect(absenceOf(timeline, 60, SHOT_FRAME)).toBeUndefined();

  const ended = Array.from(timeline.play(), ({ game }) => game.firingStatus).lastIndexOf(9) + 1;
  const { unlisted, lastLook } = absenceOf(timeline, 60, 105);
  expect(unlisted).toEqual({ frame: ended + 1, verdict: 'noBullet' });
  expect(lastLook).toEqual(unlisted);
  expect(verdictAt(timeline, 60, 105)).toBe('notListed');
  expect(explainLine(traceFrame(timeline, unlisted.frame), 60)).toMatchObject({
    routine: 'ProcessLine',
    object: 12,
  });
});

test('verdicts keep up with a flight that is still being flown', () => {
  const timeline = flight({ frames: 3 });
  expect(verdictAt(timeline, 60, 2)).toBe('waiting');
  timeline.append({ frames: 1, keys: ['fire'] });
  expect(verdictAt(timeline, 60, 3)).toBe('drawn');
});
