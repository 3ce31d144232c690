import { afterEach, expect, test, vi } from 'vitest';
import { createAnswerer } from '../../../components/runtime/answerer.ts';
import { createClock } from '../../../components/runtime/clock.ts';
import { longQuestion, question } from '../../../components/runtime/question.ts';
import { memo } from '../../../engine/memo.ts';
import { provingGround } from '../world/proving-ground.ts';

afterEach(() => vi.useRealTimers());

test('a memo keeps answers for each owner, and lets the least recently used go', () => {
  const asked = [];
  const recall = memo((owner, { n }) => void asked.push(owner.name + n), 2);
  const [a, b] = [{ name: 'a' }, { name: 'b' }];
  for (const n of [1, 2, 1, 3, 1, 2]) recall(a, { n });
  recall(b, { n: 1 });
  expect(asked).toEqual(['a1', 'a2', 'a3', 'a2', 'b1']);
});

test('the clock allows for the time spent drawing, but does not race to catch up', () => {
  vi.useFakeTimers();
  const [clock, start, ticks] = [createClock(), performance.now(), []];
  for (const drawing of [0, 30, 500, 0]) {
    vi.advanceTimersByTime(drawing);
    clock(100, () => ticks.push(performance.now() - start));
    vi.runAllTimers();
  }
  expect(ticks).toEqual([100, 200, 700, 800]);
});

test('the worker reports progress, gives up a cancelled job, and knows a world again', async () => {
  const worlds = new Set();
  const endless = longQuestion('endless', function* () {
    for (;;) yield 0.5;
  });
  const answerer = createAnswerer([endless, question('count', (world) => worlds.add(world).size)]);
  const ask = (job, name, report) => answerer.answer(job, { name, world: provingGround(), input: 0 }, report);
  const report = vi.fn(() => answerer.cancel(1));
  expect(await ask(1, 'endless', report)).toBeUndefined();
  expect(report.mock.calls).toEqual([[0.5]]);
  expect([await ask(2, 'count'), await ask(3, 'count')]).toEqual([{ answer: 1 }, { answer: 1 }]);
  await expect(ask(4, 'missing')).rejects.toThrow('no question "missing"');
});

test('whatever a questions.ts exports is a question, with a name of its own', () => {
  const files = import.meta.glob('../../../components/**/questions.ts', { eager: true });
  const questions = Object.values(files).flatMap(Object.values);
  expect(questions.filter(({ begin }) => !begin)).toEqual([]);
  expect(new Set(questions.map(({ name }) => name)).size).toBe(questions.length);
  expect(questions.length).toBeGreaterThan(5);
});
