import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../browser/helpers/find-browser.ts';

test('CHROME_PATH outranks PATH, even when it is wrong', () => {
  const folder = mkdtempSync(join(tmpdir(), 'inside-aviator-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [onPath, chosen] = [join(folder, 'google-chrome'), join(folder, 'my-browser')];
  for (const file of [onPath, chosen]) writeFileSync(file, '');
  const PATH = [join(folder, 'nowhere'), folder].join(delimiter);

  expect(findBrowser({ PATH })).toBe(onPath);
  expect(findBrowser({ PATH, CHROME_PATH: chosen })).toBe(chosen);
  expect(findBrowser({ PATH, CHROME_PATH: folder })).toBeUndefined();
});
