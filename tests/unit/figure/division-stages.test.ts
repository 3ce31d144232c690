import { expect, test } from 'vitest';
import { estimatesOf } from '../../../components/figures/projection/experiments/estimates.ts';
import { blankGame } from '../../../components/kit/blank-game.ts';
import { divideScaled, type Ratio } from '../../../engine/game/maths/divide.ts';
import { recordCalls } from '../../../engine/trace/recorder.ts';

test.each([
  [1234, 6789],
  [1234, 4253],
  [77, 301],
  [9999, 32767],
])('the figure’s three estimates of %i ÷ %i are those that DivideScaled passes through', (x, z) => {
  const { root } = recordCalls(blankGame(), () => divideScaled(x, z));
  const [first, share, excess] = root.children
    .filter(({ kind }) => kind === 'step')
    .map(({ result }) => result as number);
  const scale = 2 ** (root.result as Ratio).exponent / 256;
  expect(estimatesOf(x, z)).toEqual([first, first + share, first + share - excess].map((q) => q * scale));
});
