// Legal scenarios: the recorded ones, and any number made up.

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { KEYS } from '../../../engine/game/keys.ts';
import { FIELDS, type Field } from '../../../engine/replay/fields.ts';
import type { Scenario } from '../../../engine/replay/scenario.ts';

const FOLDER = 'tests/recordings/scenarios';

export const RECORDED = readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]);

const [column, row, slope] = [
  fc.integer({ min: 4, max: 155 }),
  fc.nat(151),
  fc.integer({ min: 1, max: 255 }),
];
const anyStroke = fc.tuple(
  column,
  row,
  column,
  row,
  slope,
  slope,
  fc.nat(255).map((flags) => flags & 0xc3),
);

function anyValue({ name, min, max, shape, length }: Field) {
  const number = fc.integer({ min, max: name.startsWith('linesTo') ? 192 : max });
  if (shape === 'number') return number;
  if (shape === 'list') return fc.array(number, { maxLength: length });
  if (shape === 'strokes') return fc.array(anyStroke, { maxLength: 3 });
  return fc.dictionary(fc.nat(length - 1).map(String), number, { noNullPrototype: true });
}

export const anyChanges = fc
  .array(fc.oneof(...FIELDS.map((field) => fc.tuple(fc.constant(field.name), anyValue(field)))), {
    maxLength: 4,
  })
  .map(Object.fromEntries);

const plain = { noNullPrototype: true };

// Defaults are left out, as they are when a link is read.
const anyStep = fc.oneof(
  fc.record(
    {
      frames: fc.integer({ min: 1, max: 3000 }),
      keys: fc.subarray([...KEYS], { minLength: 1 }),
      passes: fc.integer({ min: 2, max: 255 }),
      set: anyChanges,
    },
    { ...plain, requiredKeys: ['frames'] },
  ),
  fc.record({ frames: fc.constant(0), set: anyChanges }, plain),
);

/** Changes in a step of no frames are the same as changes at the start of the next, so only one form is made. */
export const anyScenario: fc.Arbitrary<Scenario> = fc
  .record({ seed: fc.integer({ min: 1, max: 2 ** 32 - 1 }), steps: fc.array(anyStep) }, plain)
  .filter(({ steps }) => steps.every((step, index) => steps[index - 1]?.frames !== 0 || 'set' in step));
