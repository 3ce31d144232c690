import { expect, test } from 'vitest';
import { createGame } from '../../../engine/replay/scenario.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { skillZones } from '../../../engine/world/boxes.ts';
import {
  linesOfObject,
  objectOfPoint,
  objectPlaces,
  pointChain,
  pointOffset,
  pointPosition,
} from '../../../engine/world/geometry.ts';
import { lineSegments, scenerySegments } from '../../../engine/world/segments.ts';
import { altered, hang } from './edits.ts';
import { provingGround } from './proving-ground.ts';

test('an offset ignores the high bits of x and y, and scales above 9', () => {
  const world = altered((w) => {
    [w.xObjectPoint[40], w.yObjectPoint[40], w.zObjectPoint[40]] = [0xf3, 0x70, 92];
    [w.xObjectPoint[41], w.yObjectPoint[41], w.zObjectPoint[41]] = [1, 2, 0xff];
  });
  expect(pointOffset(world, 40)).toEqual({
    digits: { x: 3, y: 0, z: 12 },
    scale: 5,
    feet: { x: 96, y: 0, z: 384 },
  });
  expect(pointOffset(world, 41)).toEqual({
    digits: { x: 1, y: 2, z: 15 },
    scale: 9,
    feet: { x: 512, y: 1024, z: 7680 },
  });
});

test('a chain leads to an object, and a circle to none', () => {
  expect(pointChain(provingGround(), 197)).toEqual([197, 194, 193, 192]);
  expect(objectOfPoint(provingGround(), 197)).toBe(33);
  const circle = altered((w) => [hang(w, 40, 41), hang(w, 41, 40)]);
  expect([pointChain(circle, 40), objectOfPoint(circle, 40)]).toEqual([[40, 41], undefined]);
});

test('the horizon and the engine’s own points are nowhere on the map', () => {
  for (const point of [0, 30, 31, 32, 216, 255]) expect(pointPosition(ACORNSVILLE, point)).toBeUndefined();
  expect(lineSegments(ACORNSVILLE, 0)).toEqual([]);
});

test('the runway comes from its length and width, whatever its points’ parents are', () => {
  const world = altered((w) => w.objectPoints.fill(77, 0, 20));
  expect(lineSegments(world, 2)).toMatchObject([
    { from: { x: 50789, y: 0, z: 23644 }, to: { x: 51045, y: 0, z: 23644 } },
  ]);
  expect(lineSegments(world, 4)).toMatchObject([
    { from: { x: 51045, y: 0, z: 17500 }, to: { x: 50789, y: 0, z: 17500 } },
  ]);
  expect(lineSegments(world, 5)).toMatchObject([
    { from: { x: 50917, y: 0, z: 17884 }, to: { x: 50917, y: 0, z: 18268 } },
  ]);
});

test('a group is repeated in each different place', () => {
  expect([6, 7, 8, 9].map((group) => objectPlaces(ACORNSVILLE, group).length)).toEqual([8, 8, 4, 4]);
  expect(lineSegments(ACORNSVILLE, 56)[0]).toMatchObject({
    from: { x: 51220, y: 0, z: 20500 },
    to: { x: 51220, y: 48, z: 20500 },
  });
  // 193 lines, less the horizon, 2 trails and 25 of aliens, with 7 more of each tree and 3 more of each hill.
  expect(scenerySegments(ACORNSVILLE)).toHaveLength(165 + 7 * 8 + 3 * 6);
});

test('a game’s entries move the bullets and grow the aliens', () => {
  const live = createGame(ACORNSVILLE, 1);
  const { x, y, z } = live.object;
  [x[13], y[13], z[13], x[31]] = [7, 8, 9, 2560];
  live.objectPoint.z[185] += 16;
  expect(pointPosition(ACORNSVILLE, 96, live)).toEqual({ x: 7, y: 8, z: 9 });
  expect(pointPosition(ACORNSVILLE, 185, live)).toEqual({ x: 2560 + 1280 + 112, y: 0, z: 1280 + 112 });
});

test('a line that joins two objects is listed for both', () => {
  expect(linesOfObject(ACORNSVILLE, 6)).toEqual([56, 57, 58, 59]);
  for (const object of [2, 4]) expect(linesOfObject(ACORNSVILLE, object)).toContain(44);
});

test('a zone is a box in feet', () => {
  expect(skillZones(provingGround())[0]).toMatchObject({
    zone: 0,
    min: { x: 46448, y: 0, z: 29248 },
    max: { x: 46992, y: 80, z: 29344 },
  });
});
