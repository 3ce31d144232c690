import { expect, test } from 'vitest';
import { formatHex, formatNumber, formatVector } from '../../../components/kit/format.ts';
import { toAngle, toDegrees, turned, vec } from '../../../components/kit/vec.ts';
import { leaderEnd, placeLabels } from '../../../components/kit/views/labels.ts';
import { framing } from '../../../components/kit/views/Scene.tsx';
import { box } from '../../../components/kit/views/shapes.ts';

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

const covers = (label, { x, y }) =>
  Math.abs(label.x - x) * 2 < label.width && Math.abs(label.y - y) * 2 < label.height;

test('a label keeps off text that is there already, and its leader line off other labels', () => {
  const view = { width: 358, height: 241 };
  const compass = { x: 60, y: 34, width: 40, height: 16 };
  const [wing] = placeLabels([{ at: { x: 60, y: 50 }, text: 'wing' }], [], view, [compass]);
  expect(Math.abs(wing.x - compass.x) >= 35 || Math.abs(wing.y - compass.y) >= 16).toBe(true);

  // Two labels on a chart's floor, as thrust and drag meet there.
  const floor = Array.from({ length: 36 }, (_, step) => ({ x: 10 * step, y: 236 }));
  for (let x = 30; x < 130; x += 2) {
    const at = { x: 72, y: 234 };
    const requests = [
      { at: { x, y: 234 }, text: '66 mph' },
      { at, text: 'thrust' },
    ];
    const [speed, thrust] = placeLabels(requests, floor, view);
    const end = leaderEnd(at, thrust);
    expect(thrust.far && covers(speed, { x: (at.x + end.x) / 2, y: (at.y + end.y) / 2 }), `at ${x}`).toBe(
      false,
    );
  }
});

test('a scene keeps its subject whole from every side, and moves only if it must', () => {
  const size = { width: 358, height: 200 };
  const subject = box(vec(90, 0, -40), vec(200, 20, 60));
  for (let yaw = -180; yaw < 180; yaw += 30) {
    for (let tilt = -90; tilt <= 90; tilt += 30) {
      const spots = subject.runs
        .flat()
        .map(framing({ view: { yaw, tilt }, radius: 100, fit: [subject] }, size));
      expect(spots.filter((spot) => !covers({ x: 179, y: 100, ...size }, spot))).toEqual([]);
    }
  }
  const roomy = { view: { yaw: 20, tilt: 30 }, radius: 900 };
  expect(framing({ ...roomy, fit: [subject] }, size)(vec(5, 6, 7))).toEqual(
    framing(roomy, size)(vec(5, 6, 7)),
  );
});
