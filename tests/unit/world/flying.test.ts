import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LINE_BUFFER_CAPACITY } from '../../../engine/game/drawing/lines.ts';
import { RELATED_POINTS_SEARCH_LIMIT } from '../../../engine/game/parts/showing.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import { replay, type Step } from '../../../engine/replay/scenario.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { VIEWPOINTS } from '../../../engine/world/acornsville/viewpoints.ts';
import { featureOfLine } from '../../../engine/world/features.ts';
import { worldErrors } from '../../../engine/world/rules/index.ts';
import { TABLE_NAMES } from '../../../engine/world/table-names.ts';
import { altered } from './edits.ts';

function fly(steps: Step[], world = ACORNSVILLE) {
  return Array.from(replay(world, { seed: 1, steps }), ({ game, ending }) => ({
    ending,
    score: game.score,
    shown: game.linesToShow.map((line) => featureOfLine(line)?.key),
    related: game.relatedPoints.length,
    strokes: Math.max(game.lineBuffer1.length, game.lineBuffer2.length),
  }));
}

const anywhere = fc.noBias(
  fc.record({
    x: fc.nat(65535),
    y: fc.integer({ min: 100, max: 3000 }),
    z: fc.nat(65535),
    heading: fc.nat(65535),
  }),
);

test.each(Object.values(VIEWPOINTS))('$name is in view from its viewpoint', (viewpoint) => {
  const { shown } = fly([{ frames: 10, passes: 30, set: midAir(viewpoint) }])[9];
  expect(shown.filter((key) => key === viewpoint.feature).length).toBeGreaterThanOrEqual(3);
});

test('the whole of the tree by the runway is showing at the start', () => {
  expect(fly([{ frames: 3 }])[2].shown.filter((key) => key === 'tree')).toHaveLength(4);
});

test.each([
  ['under the bridge', VIEWPOINTS.bridge, 5, false],
  ['over its deck', { ...VIEWPOINTS.bridge, y: 140 }, 0, false],
  ['into a tower', { ...VIEWPOINTS.bridge, x: 19616 }, 0, true],
  ['down the street', VIEWPOINTS.town, 10, false],
  ['into the church', { ...VIEWPOINTS.town, y: 300, z: 1472 }, 0, true],
])('flying %s', (_, start, score, crashes) => {
  const frames = fly([{ frames: 260, set: midAir(start) }]);
  expect([frames[259].score, frames.some(({ ending }) => ending === 'crash')]).toEqual([score, crashes]);
});

test('random flights stay within the budgets', () => {
  const starts = [...fc.sample(anywhere, { seed: 1, numRuns: 40 }), ...Object.values(VIEWPOINTS)];
  const frames = fly(
    starts.flatMap((start) => [{ frames: 4, passes: 30, set: midAir(start) }, { frames: 40 }]),
  );
  const crowded = frames.filter(({ related }) => related >= RELATED_POINTS_SEARCH_LIMIT);
  expect(crowded.length / frames.length).toBeLessThan(0.02);
  expect(Math.max(...frames.map(({ strokes }) => strokes))).toBeLessThan(LINE_BUFFER_CAPACITY);
});

test('a damaged world that has no errors can be flown', () => {
  const poke = fc.noBias(fc.tuple(fc.constantFrom(...TABLE_NAMES.slice(1)), fc.nat(215), fc.nat(255)));
  const property = fc.property(fc.array(poke, { minLength: 4, maxLength: 12 }), anywhere, (pokes, start) => {
    const world = altered((w) => {
      for (const [name, index, value] of pokes) w[name][index % w[name].length] = value;
    });
    fc.pre(worldErrors(world).length === 0);
    const steps: Step[] = [
      { frames: 4, passes: 30, set: midAir(start) },
      { frames: 20, keys: ['fire', 'rollLeft'] },
    ];
    expect(fly(steps, world)).toHaveLength(24);
  });
  fc.assert(property, { seed: 5, numRuns: 30 });
});
