import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readModule } from '../../../engine/editing/modules.ts';
import { gameModules } from '../../../engine/editing/sources.ts';
import { leanSource } from '../../../src/build/lean-sources.ts';

test('without its prose, the game is shorter, and reads as the same modules', () => {
  const modules = gameModules();
  const sources = modules.map(({ file }) => readFileSync(file, 'utf8'));
  const lean = sources.map(leanSource);
  expect(lean.map((source, index) => readModule(modules[index].file, source))).toEqual(modules);
  expect(lean.join('').length).toBeLessThan(0.75 * sources.join('').length);
});
