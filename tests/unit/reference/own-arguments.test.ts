import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  flattenArguments,
  limitsOf,
  PURE_ROUTINES,
  runPure,
} from '../../../components/reference/pure-routines.ts';
import { SORTIES } from '../../../components/reference/sorties.ts';
import { readTypedNumber } from '../../../components/reference/typed-number.ts';
import { describeValue } from '../../../components/reference/values.ts';
import { flight } from '../../../components/runtime/flights.ts';
import { readPoint } from '../../../engine/game/geometry/points.ts';
import { stateAfter, traceFrame } from '../../../engine/trace/trace.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { functionOf, parametersOf } from '../../../src/reference/analysis/program.ts';
import { ROUTINES } from '../../../src/reference/routines.ts';

test('every routine that is not given the game, and ProjectPoint, takes the reader’s arguments, under their real names', () => {
  const pure = [...ROUTINES.values()]
    .filter(
      ({ name, declaration }) =>
        name === 'ProjectPoint' ||
        (declaration && functionOf(declaration).parameters[0].name.getText() !== 'game'),
    )
    .map(({ name, declaration }) => [name, parametersOf(functionOf(declaration))]);
  const offered = Object.entries(PURE_ROUTINES).map(([name, { parameters }]) => [
    name,
    Object.keys(parameters),
  ]);
  expect(Object.fromEntries(offered)).toEqual(Object.fromEntries(pure));
});

test('the arguments of real calls are within the limits, and give the same results', () => {
  const faults = new Set();
  const tried = new Set();
  for (const sortie of Object.values(SORTIES)) {
    const timeline = flight(sortie, ACORNSVILLE);
    for (let frame = 0; frame < timeline.length; frame += 3) {
      const trace = traceFrame(timeline, frame);
      for (const call of trace.calls) {
        const { name, result } = call;
        if (!(name in PURE_ROUTINES) || name === 'ProjectPoint') continue;
        tried.add(name);
        const flat = flattenArguments(trace, call);
        if (describeValue(runPure(name, flat)) !== describeValue(result)) faults.add(`${name}'s result`);
        for (const [key, limits] of limitsOf(name)) {
          const fits =
            limits === 'flag'
              ? typeof flat[key] === 'boolean'
              : flat[key] >= limits[0] && flat[key] <= limits[1];
          if (!fits) faults.add(`${name}'s ${key}`);
        }
      }
    }
  }
  expect([...faults]).toEqual([]);
  expect(tried.size).toBe(Object.keys(PURE_ROUTINES).length - 1);
});

test('ProjectPoint, given the x, y and z of a real call, lands on the same pixel', () => {
  const trace = traceFrame(flight(SORTIES.guns, ACORNSVILLE), 20);
  const calls = trace.calls.filter(({ name, children }) => name === 'ProjectPoint' && children.length > 0);
  expect(calls.length).toBeGreaterThan(2);
  for (const call of calls) {
    const { x, y } = readPoint(stateAfter(trace, call), call.args[0]);
    expect(runPure('ProjectPoint', flattenArguments(trace, call))).toMatchObject({ column: x, row: y });
  }
  expect(runPure('ProjectPoint', { 'point.x': -200, 'point.y': 0, 'point.z': 100 }).flags).toEqual([
    'projected',
    'left',
    'farToSide',
  ]);
});

test.each(Object.keys(PURE_ROUTINES))('%s gives a plain answer anywhere within its limits', (name) => {
  const anyOf = (limits) =>
    limits === 'flag'
      ? fc.boolean()
      : fc.oneof(fc.constantFrom(...limits), fc.integer({ min: limits[0], max: limits[1] }));
  const anyArguments = fc.record(
    Object.fromEntries(limitsOf(name).map(([key, limits]) => [key, anyOf(limits)])),
  );
  fc.assert(
    fc.property(
      anyArguments,
      (flat) => !/NaN|undefined|Infinity|\./.test(describeValue(runPure(name, flat))),
    ),
    { seed: 1983, numRuns: 1000 },
  );
});

test.each(['7680', ' 7,680 ', '+7680', '&1E00', '$1e00', '0x1E00'])('%j is read as 7680', (typed) => {
  expect(readTypedNumber(typed, 0, 65535)).toEqual({ value: 7680 });
});

test('either minus sign is read, and anything else is refused with a reason', () => {
  expect(['-5', '−5'].map((typed) => readTypedNumber(typed, -9, 9).value)).toEqual([-5, -5]);
  for (const typed of ['', '1.5', '1,5', '1e3', 'ten'])
    expect(readTypedNumber(typed, 0, 9).problem).toMatch('whole number');
  expect(readTypedNumber('256', 0, 255).problem).toBe('It must be from 0 to 255.');
});
