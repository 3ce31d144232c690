import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flag, integer, oneOf } from '../../../components/kit/figure/fields.ts';
import { figureNamedIn, readFragment, writeFragment } from '../../../components/kit/figure/fragment.ts';

const FIELDS = { roll: integer(-180, 180, 30), view: oneOf(['map', 'side']), stuck: flag(false) };
const WORLD = '1a2b3c4d';
const SEEDED = { seed: 1983, numRuns: 200 };
const states = fc.record({
  roll: fc.integer({ min: -180, max: 180 }),
  view: fc.constantFrom('map', 'side'),
  stuck: fc.boolean(),
});

describe('a figure’s link', () => {
  test('has a form that is kept for ever', () => {
    const link = '#figure=spawn&roll=-45&view=side&stuck=true&world=1a2b3c4d&v=1';
    const state = { roll: -45, view: 'side', stuck: true };
    expect(writeFragment('spawn', state, WORLD)).toBe(link);
    expect(figureNamedIn(link)).toBe('spawn');
    expect(readFragment(link, FIELDS)).toEqual({ state, world: WORLD });
  });

  test('restores any state, and is known to be damaged wherever it is cut', () => {
    fc.assert(
      fc.property(states, fc.nat(), (state, cut) => {
        const link = writeFragment('spawn', state, WORLD);
        expect(readFragment(link, FIELDS)).toEqual({ state, world: WORLD });
        expect(readFragment(link.slice(0, cut % link.length), FIELDS)).toEqual({ problem: 'damaged' });
      }),
      SEEDED,
    );
  });

  test.each([
    'roll=181',
    'roll=1.5',
    'roll=',
    'roll=1e2',
    'view=<b>',
    'stuck=2',
    'rol=3',
    'constructor=1',
    'roll=%',
  ])('is refused with %s', (pair) =>
    expect(readFragment(`#figure=spawn&${pair}&v=1`, FIELDS)).toEqual({ problem: 'damaged' }),
  );

  test.each(['#figure=spawn&roll=5&v=1).', '#figure=spawn&amp;roll=5&amp;v=1', '#v=1&roll=5&figure=spawn'])(
    'survives being pasted as %s',
    (link) => expect(readFragment(link, FIELDS)).toEqual({ state: { roll: 5, view: 'map', stuck: false } }),
  );

  test('from a later version is told apart from a damaged one', () => {
    expect(readFragment('#figure=spawn&v=2', FIELDS)).toEqual({ problem: 'newer' });
  });

  test('is not confused with a plain anchor', () => {
    expect(figureNamedIn('#spawn')).toBeUndefined();
  });
});
