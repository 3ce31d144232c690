import { expect, test } from 'vitest';
import { contrastOf } from '../../../components/editor/contrast.ts';
import { SORTIES } from '../../../components/reference/sorties.ts';
import { firstDifference } from '../../../engine/editing/difference.ts';
import { patched } from '../../../engine/editing/sources.ts';
import { trustedEngine } from '../../../engine/editing/trusted.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';

const original = new Timeline(ACORNSVILLE, SORTIES.guns);
const edited = (name, patch) =>
  new Timeline(ACORNSVILLE, SORTIES.guns, trustedEngine({ [name]: patched(name, patch).after }));

test('the first difference is the cause, and not the pixels that follow from it', () => {
  const slower = edited('MUZZLE_SPEED', ['200', '100']);
  expect(firstDifference(original, slower)).toMatchObject({ frame: 30, cell: { index: 228 } });
  expect(firstDifference(original, original)).toBeUndefined();
  expect(contrastOf(original, slower).extent).toBe('canopy');
});

test('an edit that only the dashboard shows is shown on the whole screen', () => {
  const { extent, amounts } = contrastOf(
    original,
    edited('getHandVector', ['{\n  const {', '{\n  step += 9;\n  const {']),
  );
  expect([extent, amounts.some(Boolean)]).toEqual(['screen', true]);
});
