import { expect, test } from 'vitest';
import { CALL_NAMES_FILE, callNamesSource } from '../../../src/build/call-names.ts';

test('the type of the names of calls is up to date with the game’s tags', async () => {
  const source = callNamesSource();
  expect(source).toContain("| 'FireGuns'");
  expect(source).toContain("| 'gatherAtPlane'");
  expect(source).not.toContain('readPoint');
  await expect(source).toMatchFileSnapshot(`../../../${CALL_NAMES_FILE}`);
});
