import { describe, expect, test } from 'vitest';
import { SORTIES } from '../../../components/reference/sorties.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { ROUTINES } from '../../../src/reference/routines.ts';
import { namesUsedBy, whatItDoes, who } from '../../../src/reference/usage.ts';
import { PROVING_GROUND, recordedScenario, SCENARIO_NAMES } from '../../conformance/recordings.ts';
import { takeTurns } from '../../take-turns.ts';
import { observe } from './observe.ts';

const labelOf = ({ routine, part }) => (part ? `${routine} ${part}` : routine);

function claimed(verb) {
  const relations = [...ROUTINES.keys()].flatMap((routine) => whatItDoes(routine, verb));
  return new Set(relations.map((relation) => `${labelOf(relation)} ${verb} ${relation.name}`));
}

const without = (sentences, others) => [...sentences].filter((sentence) => !others.has(sentence));

test('firingStatus has four writers', () => {
  expect(who('writes', 'firingStatus').map(labelOf)).toEqual([
    'FireGuns',
    'MainLoop 6',
    'ResetVariables',
    'UpdateBullets',
  ]);
});

test('a vector is told apart by axis, and the controls by name', () => {
  expect(namesUsedBy('ProjectPoint', 'writes')).toEqual(['pointStatus', 'xPoint', 'yPoint']);
  expect(namesUsedBy('ApplyFlightModel', 'reads').filter((name) => name.endsWith('Position'))).toEqual([
    'rudderPosition',
  ]);
});

test('a helper’s write is credited to its caller, and another routine’s is not', () => {
  expect(namesUsedBy('FireGuns', 'writes')).toContain('xObject');
  expect(namesUsedBy('UpdateBullets', 'writes')).toEqual(['firingStatus']);
});

describe('against the running engine', () => {
  const seen = new Set();
  const seenTo = (verb) => new Set([...seen].filter((sentence) => sentence.includes(` ${verb} `)));

  test('the calls and writes are those that the recorded flights make', async () => {
    for (const name of SCENARIO_NAMES) {
      observe(PROVING_GROUND, recordedScenario(name), seen, { reads: false });
      await takeTurns();
    }
    expect(seenTo('calls')).toEqual(claimed('calls'));
    expect(without(seenTo('writes'), claimed('writes'))).toEqual([]);
    // No flight was recorded with the rare stray write, which only reading the code can find.
    expect(without(claimed('writes'), seenTo('writes'))).toEqual(['ScoreHitPoints writes damagedNibbles']);
  });

  test('no read that the sorties make is missed', () => {
    for (const sortie of Object.values(SORTIES)) observe(ACORNSVILLE, sortie, seen, { reads: true });
    expect(seenTo('reads').size).toBeGreaterThan(0.9 * claimed('reads').size);
    expect(without(seenTo('reads'), claimed('reads'))).toEqual([]);
  });
});
