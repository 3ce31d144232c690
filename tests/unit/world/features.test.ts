import { expect, test } from 'vitest';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import {
  FEATURES,
  featureOfLine,
  featuresOf,
  lineName,
  objectName,
  pointName,
} from '../../../engine/world/features.ts';
import { allLines, lineEnds, objectOfPoint } from '../../../engine/world/geometry.ts';
import { altered } from './edits.ts';
import { provingGround } from './proving-ground.ts';

test('each of the 200 possible lines has one feature', () => {
  expect(FEATURES.flatMap(({ lines }) => lines).sort((a, b) => a - b)).toEqual([...Array(200).keys()]);
});

test('every line of the proving ground has an end on its feature’s object', () => {
  const world = provingGround();
  for (const line of allLines(world).slice(1)) {
    const objects = lineEnds(world, line).map((end) => objectOfPoint(world, end));
    expect(
      featureOfLine(line)?.objects.some((object) => objects.includes(object)),
      `line ${line}`,
    ).toBe(true);
  }
});

test('lines and objects have names', () => {
  expect([137, 5, 101, 102].map(lineName)).toEqual([
    'Dormant alien',
    'Runway dashes',
    'Field 22',
    'Field 25',
  ]);
  expect([1, 10, 13, 34].map(objectName)).toEqual(['Runway', 'Unused', 'Left trail’s head', 'Town']);
});

test.each([
  [6, 'Runway dashes'],
  [21, 'End of the runway’s centre line'],
  [31, 'Horizon'],
  [ACORNSVILLE.lineStartPointId[27], 'Bridge'],
  [181, 'Dormant alien'],
  [215, 'Unused'],
  [217, 'Runway: anchor'],
  [228, 'Left trail’s tail: velocity'],
  [255, 'Airflow'],
])('point %i is "%s"', (point, name) => {
  expect(pointName(ACORNSVILLE, point)).toBe(name);
});

test('a small world has only the features that its lines reach', () => {
  const world = altered((w) => w.numberOfLines.set([62]));
  expect(featuresOf(world).find(({ key }) => key === 'middle-river')?.lines).toEqual([
    46, 51, 52, 53, 54, 55,
  ]);
  expect(featuresOf(world).map(({ kind }) => kind)).not.toContain('town');
  expect(pointName(world, 181)).toBe('Unused');
});
