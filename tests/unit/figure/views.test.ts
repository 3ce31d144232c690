import { expect, test } from 'vitest';
import { formatHex, formatNumber, formatVector } from '../../../components/kit/format.ts';
import { toAngle, toDegrees, turned, vec } from '../../../components/kit/vec.ts';
import { placeLabels } from '../../../components/kit/views/labels.ts';

test('numbers are printed with commas and a true minus, and never as −0', () => {
  expect([formatNumber(-7680), formatNumber(1234.567, 2), formatNumber(-0.2)]).toEqual([
    '−7,680',
    '1,234.57',
    '0',
  ]);
  expect(formatVector(vec(-10, -0, 20000))).toBe('(−10, 0, 20000)');
  expect([formatHex(0x247f), formatHex(-1), formatHex(10, 2)]).toEqual(['&247F', '&FFFF', '&0A']);
});

test('diagrams turn a vector as the original does, to within its rounding', () => {
  // The original turns the left tail to (−171, −45, −155) at these angles.
  const { x, y, z } = turned(vec(-10, -4, -236), vec(2048, 8192, 4096));
  expect(Math.hypot(x + 171, y + 45, z + 155)).toBeLessThan(2);
  expect(toDegrees(toAngle(-45))).toBe(-45);
});

test('labels for one crowded spot stay inside the picture and off each other', () => {
  const requests = ['object 12', 'object 13', 'object 14', 'object 15'].map((text) => ({
    at: { x: 20, y: 90 },
    text,
  }));
  const labels = placeLabels(requests, [], { width: 300, height: 200 });
  for (const [index, a] of labels.entries()) {
    expect(a.x - a.width / 2).toBeGreaterThanOrEqual(0);
    for (const b of labels.slice(index + 1)) {
      expect(Math.abs(a.x - b.x) >= a.width || Math.abs(a.y - b.y) >= a.height).toBe(true);
    }
  }
});
