import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { applyChanges, flatState } from '../../engine/replay/flat-state.ts';
import { createGame } from '../../engine/replay/scenario.ts';
import { copyGame } from '../../engine/replay/snapshot.ts';
import { PROVING_GROUND, recordedCases, recordedRoutines } from './recordings.ts';
import { CALLS } from './routine-calls.ts';

const NEW_GAME = createGame(PROVING_GROUND, 1);

// The engine takes `passes` as an input, and so has no use for the clock.
const ROUTINES = recordedRoutines().filter((name) => name !== 'CheckTimePassed');

/** The recordings have an event for each character printed. */
function byCharacter(events) {
  return events.flatMap((event) =>
    event.type === 'text' ? [...event.text].map((character) => ({ type: 'text', character })) : [event],
  );
}

/** Vitest's own comparison is slow over a whole state, so it is called only to show a difference. */
function expectSame(actual, expected, message) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, message).toStrictEqual(expected);
}

test('every routine that the tests can call has recorded cases', () => {
  expect(Object.keys(CALLS).sort()).toEqual([...ROUTINES].sort());
});

test.each(ROUTINES)('%s does as the original does', (name) => {
  const cases = recordedCases(name);
  expect(cases.length).toBeGreaterThan(0);
  for (const [number, { args = {}, result, before, after, events }] of cases.entries()) {
    const game = copyGame(NEW_GAME);
    applyChanges(game, before ?? {});
    const expected = copyGame(game);
    applyChanges(expected, after ?? {});

    const label = `case ${number}, ${JSON.stringify(args)}`;
    expectSame(CALLS[name](args, game), result, `the result of ${label}`);
    if (before) expectSame(flatState(game), flatState(expected), `the state after ${label}`);
    if (events) expectSame(byCharacter(game.events), events, `the events of ${label}`);
  }
});
