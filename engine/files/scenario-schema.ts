// What makes a scenario safe to fly, whether it came in a file or in a link.

import * as v from 'valibot';
import type { World } from '../game/index.ts';
import { KEYS } from '../game/index.ts';
import type { Changes } from '../replay/index.ts';
import { countFrames, fieldNamed, isIndexed, replay, type Scenario, type Step } from '../replay/index.ts';
import { changesSchema } from './changes-schema.ts';
import { InputError } from './input-error.ts';
import type { WhatIf } from './link-format.ts';
import { fields, isRecord, mustBe, oneOf, validate, wholeNumber } from './schemas.ts';

export const MAX_SCENARIO_FRAMES = 1_000_000;

export const PASSES = wholeNumber(1, 255);

/** Returns the steps with every name properly spelt, or throws an InputError. */
export function checkSteps(world: World, seed: number, unchecked: unknown): Step[] {
  const step = fields({
    frames: wholeNumber(0, MAX_SCENARIO_FRAMES),
    keys: v.optional(v.array(oneOf(KEYS), mustBe('a list of keys, such as ["fire"]'))),
    passes: v.optional(PASSES),
    set: v.optional(changesSchema(world)),
  });
  const schema = v.object({ steps: v.array(step, mustBe('a list of steps')) });
  const { steps } = validate(schema, { steps: unchecked }, 'The scenario');

  const frames = countFrames({ steps });
  if (frames > MAX_SCENARIO_FRAMES) {
    throw new InputError(`The steps add up to ${frames} frames, past the limit of ${MAX_SCENARIO_FRAMES}.`);
  }
  checkListIndexes(world, { seed, steps });
  return steps;
}

export function checkWhatIf(world: World, unchecked: unknown, lastFrame = MAX_SCENARIO_FRAMES): WhatIf {
  const change = fields({
    frame: wholeNumber(0, lastFrame),
    passes: v.optional(PASSES),
    set: v.optional(changesSchema(world)),
  });
  const { whatIf } = validate(v.object({ whatIf: change }), { whatIf: unchecked }, 'The change');
  if (indexesAList(whatIf.set)) throw new InputError('The change in a what-if must give a list whole.');
  return whatIf;
}

/** True if the changes pick out entries of a list, whose length is known only once the flight has got that far. */
function indexesAList(set: Changes = {}): boolean {
  return Object.entries(set).some(([name, change]) => isRecord(change) && !isIndexed(fieldNamed(name)));
}

function checkListIndexes(world: World, { seed, steps }: Scenario): void {
  const last = steps.findLastIndex((step) => indexesAList(step.set));
  if (last < 0) return;
  let framesFlown = 0;
  try {
    const rehearsal = [...steps.slice(0, last), { ...steps[last], frames: 0 }];
    for (const { frame } of replay(world, { seed, steps: rehearsal })) framesFlown = frame + 1;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(`The set before frame ${framesFlown} cannot be made: ${error.message}`);
  }
}
