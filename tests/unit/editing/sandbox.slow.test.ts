import { expect, test } from 'vitest';
import { EditedTimeline } from '../../../engine/editing/edited-timeline.ts';
import {
  digestOf,
  PROVING_GROUND,
  recordedDigests,
  recordedScenario,
  SCENARIO_NAMES,
} from '../../conformance/recordings.ts';
import { localSandbox } from './sandboxed.ts';

const sandbox = localSandbox();

test.each(SCENARIO_NAMES)('with no edit, the sandbox gives every recorded digest of %s', async (name) => {
  const timeline = await EditedTimeline.fly(sandbox, {}, PROVING_GROUND, recordedScenario(name));
  expect(Array.from(timeline.play(), ({ game }) => digestOf(game))).toEqual(recordedDigests(name));
});
