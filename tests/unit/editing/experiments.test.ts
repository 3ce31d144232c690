// To run one article's: vitest run tests/unit/editing/experiments -t bullets

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { editedFlightPath } from '../../../components/editor/lab-link.ts';
import { EditedTimeline } from '../../../engine/editing/edited-timeline.ts';
import { MAX_SHARED_LENGTH } from '../../../engine/files/link-format.ts';
import { flatState } from '../../../engine/replay/flat-state.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { allExperiments, editsOf, flyExperiment } from '../../../src/build/experiments.ts';
import { localSandbox } from './sandboxed.ts';

const ALL = await allExperiments();
const sandbox = localSandbox();
const untrue = (claims) => Object.keys(claims).filter((claim) => claims[claim] !== true);

test('no two experiments have the same ID', () => {
  expect(new Set(ALL.map(({ experiment }) => experiment.id)).size).toBe(ALL.length);
});

test.each(ALL)('$article: $name does what it says', async ({ article, name, experiment }) => {
  const { scenario, frame, check, why } = experiment;
  const [original, edited] = flyExperiment(experiment);
  expect(untrue(check(original, edited)), 'claims that are not true').toEqual([]);
  expect(untrue(check(original, { ...original, isEdited: true })), 'claims that need the edit').not.toEqual(
    [],
  );
  expect(why(original, edited)).not.toMatch(/NaN|undefined/);
  expect(readFileSync(`content/${article}/index.mdx`, 'utf8')).toMatch(
    new RegExp(`<Experiment of={(\\w+\\.)?${name}}`),
  );

  // A reader who opens it must see what the page showed.
  const edits = editsOf(experiment);
  const sandboxed = await EditedTimeline.fly(sandbox, edits, ACORNSVILLE, scenario);
  expect(sandboxed.fault).toBeUndefined();
  expect(flatState(sandboxed.stateAt(frame))).toEqual(flatState(edited.game));
  expect(
    flatState(edited.timeline.stateAt(frame)),
    'after seeking: keep no variable outside the game',
  ).toEqual(flatState(edited.game));
  expect(editedFlightPath(edits, scenario, frame).length).toBeLessThan(MAX_SHARED_LENGTH);
});
