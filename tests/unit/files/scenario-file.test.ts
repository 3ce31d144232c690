import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../engine/files/input-error.ts';
import { readScenario, writeScenario } from '../../../engine/files/scenario-file.ts';
import { flatState } from '../../../engine/replay/flat-state.ts';
import { replay } from '../../../engine/replay/scenario.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { provingGround } from '../world/proving-ground.ts';
import { mangled, refusal, SEEDED } from './mangling.ts';
import { anyScenario, RECORDED } from './scenarios.ts';

const world = provingGround();
const read = (text: string) => readScenario(Buffer.from(text), world);
const withStep = (step: string) => `{"seed":1,"steps":[{"frames":1},${step}]}`;
const withSet = (set: string) => withStep(`{"frames":1,"set":${set}}`);

test.each(RECORDED)('%s is read as it is', (_, text) => {
  expect(read(text)).toEqual(JSON.parse(text));
});

test('a byte-order mark, CRLF and letter case change nothing', () => {
  const clean =
    '{"version":1,\n"world":"914a187a","seed":7,\n"steps":[{"frames":2,"keys":["rollLeft"],"set":{"yPlane":9}}]}';
  expect(read(`\ufeff${clean.toUpperCase().replaceAll('\n', '\r\n')}`)).toEqual(read(clean));
});

test('a whole state can be set', () => {
  const state = flatState(new Timeline(world, JSON.parse(RECORDED[2][1])).stateAt(300));
  expect(read(withSet(JSON.stringify(state))).steps[1].set).toEqual(state);
});

test('an entry of a list can be set if the list is long enough by then', () => {
  expect(read(withSet('{"linesToHide":{"3":100}}')).steps[1].set).toEqual({ linesToHide: { 3: 100 } });
});

test('a scenario is matched with its own world among several', () => {
  expect(readScenario('{"world":"914A187A","seed":1,"steps":[]}', ACORNSVILLE, world).world).toBe('914a187a');
});

describe('the place and the cause are named for', () => {
  test.each([
    ['', 'The file is empty.'],
    ['{"seed":1,\n "steps":[],}', 'not valid JSON at line 2, column 13'],
    ['{"seed":1,"steps":[', 'not valid JSON'],
    [
      '{\n "steps": [],\n "seed": NaN,\n "version": 1\n}',
      /near line 3, in “.*NaN.*”: Unexpected token 'N'\.$/,
    ],
    ['[]', 'The scenario must be an object, not a list of 0.'],
    ['{"steps":[]}', 'seed is missing.'],
    ['{"seed":1}', 'steps is missing.'],
    ['{"seed":0,"steps":[]}', 'seed must be a whole number from 1 to 4294967295, not 0.'],
    ['{"seed":1,"Seed":2,"steps":[]}', 'The scenario has "seed" twice.'],
    ['{"seed":1,"steps":[],"__proto__":1}', 'unknown field "__proto__"'],
    ['{"wind":3,"version":3}', 'version 3, and needs a newer'],
    ['{"version":"1","seed":1,"steps":[]}', 'version must be 1 or 2, not "1".'],
    ['{"world":"ours","seed":1,"steps":[]}', 'world must be a world’s checksum'],
    ['{"world":"D93297F5","seed":1,"steps":[]}', 'checksum d93297f5, not 914a187a. It needs the original'],
    [withStep('null'), 'steps[1] must be an object, not null.'],
    [withStep('{}'), 'steps[1].frames is missing.'],
    [withStep('{"frames":1.5}'), 'steps[1].frames must be a whole number from 0 to 1000000, not 1.5.'],
    [withStep('{"frames":1000000}'), 'add up to 1000001 frames'],
    [withStep('{"frames":1,"key":[]}'), 'steps[1] has an unknown field "key". The fields are frames, keys,'],
    [withStep('{"frames":1,"keys":"fire"}'), 'steps[1].keys must be a list of keys'],
    [
      withStep('{"frames":1,"keys":["fire","\\u001b[2J"]}'),
      /^steps\[1\].keys\[1\] must be one of dive, .*, not "\?\[2J"/,
    ],
    [withStep('{"frames":1,"passes":256}'), 'steps[1].passes must be a whole number from 1 to 255, not 256.'],
    [withSet('{"height":1}'), 'steps[1].set has an unknown field "height"'],
    [withSet('{"colourCycle":0}'), 'steps[1].set.colourCycle must be 15 or 240, not 0.'],
    [
      withSet('{"thrust":[1]}'),
      'steps[1].set.thrust must be a whole number from 0 to 1280, not a list of 1.',
    ],
    [withSet('{"palette":[0,7]}'), 'steps[1].set.palette must be a list of 4, not a list of 2.'],
    [withSet('{"xPoint":{"256":0}}'), 'steps[1].set.xPoint[256] does not exist'],
    [
      withSet('{"xPoint":{"96":40000}}'),
      'steps[1].set.xPoint[96] must be a whole number from -32768 to 32767',
    ],
    [withSet('{"linesToShow":[0,193]}'), 'steps[1].set.linesToShow[1] must be a whole number from 0 to 192'],
    [withSet('{"linesToShow":{"190":1}}'), 'before frame 1 cannot be made: linesToShow has no entry 190.'],
    [withSet('{"lineBuffer1":[[1,2]]}'), 'steps[1].set.lineBuffer1[0] must be a list of 7'],
    [
      withSet('{"lineBuffer1":[[4,0,9,9,0,1,0]]}'),
      'steps[1].set.lineBuffer1[0][4] must be a whole number from 1',
    ],
    [withSet('{"canopy":"AAAA"}'), 'steps[1].set.canopy must be 5776 bytes in base64'],
    [withSet('{"canopy":"!"}'), 'steps[1].set.canopy must be 5776 bytes in base64'],
  ])('%s', (text, message) => {
    expect(refusal(() => read(text))).toMatch(message);
  });

  test('a file past the limit', () => {
    expect(refusal(() => readScenario(new Uint8Array(2 ** 24 + 1), world))).toMatch('16 MB');
  });
});

test('any scenario survives being written and read', () => {
  const property = fc.property(anyScenario, fc.string({ unit: 'grapheme' }), (flight, summary) => {
    const scenario = { ...flight, summary, world: worldChecksum(world) };
    expect(read(writeScenario(scenario))).toEqual(scenario);
  });
  fc.assert(property, SEEDED);
});

test('any scenario that is accepted can be flown', () => {
  const property = fc.property(anyScenario, ({ seed, steps }) => {
    const brief = read(writeScenario({ seed, steps: steps.map((step) => ({ ...step, frames: 3 })) }));
    expect([...replay(world, brief)]).toHaveLength(3 * steps.length);
  });
  fc.assert(property, SEEDED);
});

test('a mangled file gives a scenario or one line of explanation', () => {
  const text = withStep(
    '{"frames":12,"keys":["fire"],"passes":2,"set":{"xPoint":{"96":5},"linesToShow":[0,1]}}',
  );
  const property = fc.property(mangled(Buffer.from(text)), (file) => {
    try {
      expect(readScenario(file, world).seed).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect((error as Error).message).not.toMatch(/\p{C}|undefined/u);
    }
  });
  fc.assert(property, SEEDED);
});
