import { expect, test } from 'vitest';
import { explainLine } from '../../../engine/questions/explain.ts';
import { isListed, VERDICTS } from '../../../engine/questions/verdict-names.ts';
import { absenceOf, verdictAt, verdictsAt } from '../../../engine/questions/verdicts.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import { traceFrame } from '../../../engine/trace/trace.ts';
import { SCENARIO_NAMES } from '../../conformance/recordings.ts';
import { takeTurns } from '../../take-turns.ts';
import { flight, recordedFlight, SHOT_FRAME, shotInABank } from './flights.ts';

const HOLDS = {
  '<': (a, b) => a < b,
  '≤': (a, b) => a <= b,
  '=': (a, b) => a === b,
  '≥': (a, b) => a >= b,
  '>': (a, b) => a > b,
};

/** These are decided by no comparison. */
const WITHOUT_NUMBERS = ['drawn', 'notListed', 'notDrawnYet'];

test('every verdict occurs, agrees with the lists, and is explained by comparisons that are true', async () => {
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
        if (!WITHOUT_NUMBERS.includes(verdict))
          expect(explanation.comparisons.length, verdict).toBeGreaterThan(0);
        for (const { value, relation, limit } of explanation.comparisons)
          expect(HOLDS[relation](value, limit), verdict).toBe(true);
      }
    }
  }
  expect([...explained.keys()].sort()).toEqual([...VERDICTS].sort());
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
