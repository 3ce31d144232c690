// Links name these scenarios, so a released one must never change or go. Each has a pin of its own, which this test
// writes the first time that it meets the scenario.

import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCENARIOS } from '../../../components/scenarios/index.ts';

import { replay } from '../../../engine/replay/scenario.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { digestOf } from '../../conformance/recordings.ts';

test.each([...SCENARIOS])('%s flies as it did when it was pinned', async (name, scenario) => {
  const hash = createHash('sha256');
  let frames = 0;
  for (const { game } of replay(ACORNSVILLE, scenario)) {
    hash.update(digestOf(game));
    frames++;
  }
  await expect(`${frames} frames ${hash.digest('hex').slice(0, 16)}\n`).toMatchFileSnapshot(
    `pins/${name}.txt`,
  );
});

test('no pinned scenario has been removed', () => {
  const pinned = readdirSync(new URL('pins', import.meta.url)).map((file) => file.replace(/\.txt$/, ''));
  expect(pinned.filter((name) => !SCENARIOS.has(name))).toEqual([]);
});
