import { describe, expect, test } from 'vitest';
import type { World } from '../../../engine/game/tables.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { boundsOf, middleOf, skillZones } from '../../../engine/world/boxes.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { compileWorld } from '../../../engine/world/compiler/compile.ts';
import { path, site } from '../../../engine/world/compiler/shapes.ts';
import { FEATURES } from '../../../engine/world/features.ts';
import {
  allLines,
  lineEnds,
  objectOfPoint,
  objectPosition,
  pointChain,
  pointOffset,
  pointPosition,
} from '../../../engine/world/geometry.ts';
import { checkWorld } from '../../../engine/world/rules/index.ts';
import { lineSegments } from '../../../engine/world/segments.ts';
import { TABLE_NAMES } from '../../../engine/world/table-names.ts';
import { provingGround } from './proving-ground.ts';

function segmentsOf(key: string) {
  return FEATURES.filter((feature) => feature.key === key).flatMap(({ lines }) =>
    lines.flatMap((line) => lineSegments(ACORNSVILLE, line)),
  );
}

describe('our Acornsville', () => {
  test('is frozen, since links and saved flights name it by this checksum', () => {
    expect(worldChecksum(ACORNSVILLE)).toBe('566666df');
  });

  test('has 193 lines in 1,851 bytes, a gun range of 30, and nothing for the checker to say', () => {
    expect(ACORNSVILLE.numberOfLines[0]).toBe(193);
    expect(TABLE_NAMES.flatMap((name) => [...ACORNSVILLE[name]])).toHaveLength(1851);
    expect(ACORNSVILLE.maxLineDistance[60]).toBe(30);
    expect(checkWorld(ACORNSVILLE)).toEqual([]);
  });

  // The proving ground's lines join the same objects as the original's.
  test('has every line on the same objects as the original', () => {
    const objects = (world: World) =>
      allLines(world).map((line) => lineEnds(world, line).map((end) => objectOfPoint(world, end)));
    expect(objects(ACORNSVILLE)).toEqual(objects(provingGround()));
  });

  // The same length can be stored at several scales, and each rounds in its own way when turned.
  test('stores the runway and the guns as they were when the flights were recorded', () => {
    for (const point of [2, 4, 96, 97]) {
      expect(pointOffset(ACORNSVILLE, point)).toEqual(pointOffset(provingGround(), point));
    }
  });

  // biome-ignore format: a table
  test.each([
    ['runway', 199, 80], ['bridge', 78, 135], ['town', 6, 5], ['lake', 86, 115],
    ['lower-river', 81, 161], ['middle-river', 108, 200], ['upper-river', 169, 197],
    ['field-16', 150, 242], ['field-17', 245, 220], ['field-18', 17, 107], ['field-19', 48, 241],
    ['field-20', 94, 238], ['field-21', 28, 181], ['field-22', 145, 155], ['field-23', 234, 164],
    ['field-24', 139, 82], ['field-25', 222, 18], ['field-26', 244, 73], ['field-27', 77, 54],
    ['field-28', 144, 17], ['field-29', 188, 123],
  ])('has its %s within a cell of the original’s', (key, x, z) => {
    const { objects } = FEATURES.filter((feature) => feature.key === key)[0];
    const own = segmentsOf(key).flatMap(({ line }) => lineEnds(ACORNSVILLE, line)).filter((point) => objectOfPoint(ACORNSVILLE, point) === objects[0]);
    const middle = middleOf(boundsOf(own.map((point) => pointPosition(ACORNSVILLE, point) ?? { x: 0, y: 0, z: 0 })));
    expect(Math.abs(middle.x / 256 - x)).toBeLessThanOrEqual(1);
    expect(Math.abs(middle.z / 256 - z)).toBeLessThanOrEqual(1);
  });

  test('has a hedge round every spot where an alien can stand', () => {
    for (let object = 16; object <= 29; object++) {
      const { x: east, z: north } = objectPosition(ACORNSVILLE, object);
      for (const { from, to } of segmentsOf(`field-${object}`)) {
        for (const inset of [1280, 1728]) {
          const [x, z] = [east + inset - from.x, north + inset - from.z];
          // The hedges run anticlockwise, so inside is to the left.
          expect((to.x - from.x) * z - (to.z - from.z) * x, `field ${object}`).toBeGreaterThan(0);
        }
      }
    }
  });

  test('has zones that fit between the bridge’s towers and round the town’s buildings', () => {
    const [under, over, , ...town] = skillZones(ACORNSVILLE);
    const [deck] = lineSegments(ACORNSVILLE, 15);
    expect([under.min.x - deck.from.x, deck.to.x - under.max.x]).toEqual([8, 8]);
    expect([deck.from.y - under.max.y, over.min.y - deck.from.y]).toEqual([8, 8]);

    const building = (first: number, last: number) =>
      boundsOf(
        segmentsOf('town').flatMap(({ line, from, to }) => (line >= first && line <= last ? [from, to] : [])),
      );
    expect(town.slice(0, 3)).toMatchObject([building(161, 171), building(172, 179), building(180, 187)]);
  });
});

describe('the compiler', () => {
  const at = site(3, [1000, 0, 2000], 100);

  test('reaches a far, fine corner through a chain', () => {
    const world = compileWorld(path(0, 50, [at(96, 0, 384), at(99, 1, 384)]), []);
    const [near, far] = lineEnds(world, 0);
    expect(pointOffset(world, near)).toMatchObject({ digits: { x: 3, y: 0, z: 12 }, scale: 5 });
    expect(pointChain(world, far)).toEqual([far, near]);
    expect(pointPosition(world, far)).toEqual({ x: 1099, y: 1, z: 2384 });
  });

  test.each([
    [at(17, 0, 0), 'Cannot store (17,0,0) of object 3'],
    [at(-1, 0, 0), 'Cannot store (-1,0,0) of object 3'],
    [at(8192, 0, 0), 'Cannot store (8192,0,0) of object 3'],
    [at(6, 0, 0, { scale: 2 }), 'Cannot store (6,0,0) of object 3'],
  ])('names a corner that cannot be stored (%#)', (corner, message) => {
    expect(() => compileWorld(path(0, 50, [at(0, 0, 0), corner]), [])).toThrow(message);
  });

  test('notices a missing line, and running out of points', () => {
    const corners = (count: number) => Array.from({ length: count }, () => at(0, 0, 0));
    expect(() => compileWorld(path([0, 0], 50, corners(3)), [])).toThrow('No edge has line ID 1');
    expect(() => compileWorld(path(0, 50, corners(200)), [])).toThrow('more points than are left');
  });
});
