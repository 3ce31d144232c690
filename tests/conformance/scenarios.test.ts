import { expect, test } from 'vitest';
import { flatState } from '../../engine/replay/flat-state.ts';
import { createGame, replay } from '../../engine/replay/scenario.ts';
import {
  digestOf,
  NEW_GAME,
  PROVING_GROUND,
  recordedDigests,
  recordedScenario,
  SCENARIO_NAMES,
} from './recordings.ts';

test('power-on and a new game leave the recorded state', () => {
  expect(flatState(createGame(PROVING_GROUND, 1))).toEqual(NEW_GAME);
});

test('the recordings hold sixteen scenarios and 21,832 frames', () => {
  expect(SCENARIO_NAMES).toHaveLength(16);
  expect(SCENARIO_NAMES.flatMap(recordedDigests)).toHaveLength(21_832);
});

test.each(SCENARIO_NAMES)('every digest of %s matches the original', (name) => {
  const digests = Array.from(replay(PROVING_GROUND, recordedScenario(name)), ({ game }) => digestOf(game));
  const recorded = recordedDigests(name);
  expect(digests).toHaveLength(recorded.length);
  expect(
    digests.findIndex((digest, frame) => digest !== recorded[frame]),
    'the first frame that differs',
  ).toBe(-1);
});
