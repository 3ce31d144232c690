import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { World } from '../../../engine/game/tables.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { pointsOfObject, usedPoints } from '../../../engine/world/geometry.ts';
import { type WorldJson, worldFromJson } from '../../../engine/world/json.ts';
import { renumber } from '../../../engine/world/model/renumber.ts';
import { checkWorld, describeFinding, worldErrors } from '../../../engine/world/rules/index.ts';
import { TABLE_NAMES } from '../../../engine/world/table-names.ts';
import { altered, chainFields, hang } from './edits.ts';
import { provingGround } from './proving-ground.ts';

const TREE_FOOT = ACORNSVILLE.lineStartPointId[56];
const TREE_TOP = ACORNSVILLE.lineEndPointId[56];
const TOWN_CORNER = pointsOfObject(ACORNSVILLE, 34)[0];
const SPARE_POINT = 215;

type Breach = [rule: number, how: string, subject: string, edit: (world: World) => unknown];

const ERRORS: Breach[] = [
  [1, 'too few lines', 'table numberOfLines', (w) => w.numberOfLines.set([61])],
  [1, 'too many lines', 'table numberOfLines', (w) => w.numberOfLines.set([201])],
  [1, 'more lines than entries', 'table lineEndPointId', (w) => w.numberOfLines.set([194])],
  [1, 'a short table', 'table yObjectHi', (w) => Object.assign(w, { yObjectHi: new Uint8Array(39) })],
  [1, 'a long table', 'table skillZoneLo', (w) => Object.assign(w, { skillZoneLo: new Uint8Array(22) })],
  [2, 'another horizon', 'line 0', (w) => w.lineEndPointId.set([32], 0)],
  [2, 'an open runway', 'line 4', (w) => w.lineEndPointId.set([2], 4)],
  [2, 'a long dash', 'line 11', (w) => w.lineStartPointId.set([17], 11)],
  [2, 'a crossed trail', 'line 61', (w) => w.lineEndPointId.set([96], 61)],
  [2, 'a bullet on another object', 'point 97', (w) => w.objectPoints.set([13], 97)],
  [3, 'a line to the runway', 'line 56', (w) => w.lineEndPointId.set([19], 56)],
  [3, 'a line to an anchor', 'line 56', (w) => w.lineEndPointId.set([216], 56)],
  [3, 'a point on a bullet', `point ${TREE_TOP}`, (w) => hang(w, TREE_TOP, 95)],
  [3, 'a point on the horizon', `point ${TREE_TOP}`, (w) => hang(w, TREE_TOP, 32)],
  [3, 'an exploding point on a tree', 'point 184', (w) => w.objectPoints.set([6], 184)],
  ...[0, 1, 12, 15, 30, 33].map(
    (object): Breach => [
      5,
      `a tree on object ${object}`,
      `point ${TREE_TOP}`,
      (w) => w.objectPoints.set([object], TREE_TOP),
    ],
  ),
  [6, 'a point on itself', `point ${TREE_TOP}`, (w) => hang(w, TREE_TOP, TREE_TOP)],
  [
    6,
    'a circle of two',
    `point ${TREE_FOOT}`,
    (w) => [hang(w, TREE_TOP, TREE_FOOT), hang(w, TREE_FOOT, TREE_TOP)],
  ],
  [
    8,
    'a parent that ends no line',
    `point ${TREE_FOOT}`,
    (w) => [hang(w, TREE_TOP, TREE_FOOT), w.lineStartPointId.set([TREE_TOP], 56)],
  ],
  [9, 'a distant town', 'object 34', (w) => w.maxObjDistance.set([129], 34)],
  [9, 'a distant runway', 'object 1', (w) => w.maxObjDistance.set([255], 1)],
];

const WARNINGS: Breach[] = [
  [4, 'point 21 on the tree by the runway', 'point 21', (w) => renumber(w, TREE_TOP, 21)],
  [10, 'a runway elsewhere', 'object 1', (w) => w.xObjectHi.set([100], 1)],
  [10, 'a short runway', 'point 2', (w) => w.zObjectPoint.set([155], 2)],
  [10, 'a wide runway', 'point 4', (w) => w.xObjectPoint.set([5], 4)],
  [11, 'long trails', 'point 96', (w) => w.zObjectPoint.set([130], 96)],
  [11, 'lopsided guns', 'point 97', (w) => w.xObjectPoint.set([15], 97)],
  [12, 'a zone that is never tested', 'zone 9', (w) => w.skillZoneHi.set([20], 9)],
  [12, 'a zone in the sky', 'zone 18', (w) => w.skillZoneHi.set([20], 19)],
  [12, 'a thin zone', 'zone 0', (w) => w.skillZoneSize.set([4], 2)],
  [13, 'an alien off its cell', 'object 30', (w) => w.xObjectLo.set([1], 30)],
  [13, 'an alien far from its weak spot', 'object 33', (w) => w.xObjectPoint.set([0], 192)],
  [13, 'a feeder that starts big', 'point 186', (w) => w.zObjectPoint.set([0x34], 186)],
  [14, 'a town in the north', 'object 34', (w) => w.zObjectHi.set([200], 34)],
  [
    16,
    'one crowded object',
    'object 34',
    (w) => [w.lineStartPointId.fill(TOWN_CORNER, 100, 123), w.lineEndPointId.fill(TOWN_CORNER, 100, 123)],
  ],
  [17, 'a line longer than its range', 'line 119', (w) => w.maxLineDistance.set([10], 119)],
  [18, 'a lake wider than its range', 'object 3', (w) => w.maxObjDistance.set([40], 3)],
  [
    19,
    'two trees side by side',
    'object 6',
    (w) => [w.xGroupObjectHi.set([201], 1), w.zGroupObjectHi.set([80], 1)],
  ],
];

function summary(world: World): string[] {
  return checkWorld(world).map(({ severity, rule, kind, id }) => `${severity} ${rule} ${kind} ${id}`);
}

describe('each rule', () => {
  test.each(ERRORS)('rule %i refuses %s', (rule, _, subject, edit) => {
    expect(summary(altered(edit))).toContain(`error ${rule} ${subject}`);
  });

  test.each(WARNINGS)('rule %i warns of %s', (rule, _, subject, edit) => {
    expect(summary(altered(edit))).toContain(`warning ${rule} ${subject}`);
  });

  test.each([
    [7, 'error', 50],
    [15, 'warning', 6],
  ])('rule %i gives its %s beyond depth %i', (rule, severity, limit) => {
    const under = (depth: number) =>
      checkWorld(altered((w) => chainFields(w, depth))).filter((f) => f.rule === rule);
    expect(under(limit)).toEqual([]);
    expect(under(limit + 1)).toMatchObject([
      {
        severity,
        id: chainFields(
          altered(() => {}),
          limit + 1,
        ),
      },
    ]);
  });

  test('a finding reads as a sentence', () => {
    const world = altered((w) => w.maxObjDistance.set([129], 34));
    expect(checkWorld(world).map(describeFinding)).toEqual([
      'Rule 9: Object 34 has a maxObjDistance of 129, and the limit is 128.',
    ]);
  });
});

describe('what is allowed', () => {
  test('the proving ground goes over budgets, and breaks no other rule', () => {
    expect(new Set(checkWorld(provingGround()).map(({ rule }) => rule))).toEqual(new Set([15, 19]));
  });

  test('62 lines, with entries to spare, and a distance of 128', () => {
    const world = altered((w) => {
      // Cutting the middle river short would otherwise leave it with a parent that ends no line.
      for (const point of pointsOfObject(w, 4)) w.objectPoints[point] = 4;
      w.numberOfLines.set([62]);
      w.maxObjDistance.fill(128);
    });
    expect(worldErrors(world)).toEqual([]);
  });

  test('an alien with a point of its own', () => {
    const world = altered((w) => [hang(w, SPARE_POINT, 181), w.lineEndPointId.set([SPARE_POINT], 135)]);
    expect(checkWorld(world)).toEqual([]);
  });

  test('what the original does: point 21 in the town, and leftovers in every entry that is not read', () => {
    const clean = altered((w) => renumber(w, TOWN_CORNER, 21));
    const used = usedPoints(clean);
    const junk = fc.infiniteStream(fc.noBias(fc.nat(255)));
    const property = fc.property(junk, (bytes) => {
      const world = altered((w) => renumber(w, TOWN_CORNER, 21));
      const spoil = (table: Uint8Array, unread: (id: number) => boolean) =>
        table.set(table.map((value, id) => (unread(id) ? bytes.next().value : value)));
      const noParent = (id: number) => id < 20 || (id >= 30 && id <= 32) || !used.includes(id);
      const noOffset = (id: number) => (noParent(id) && id !== 2 && id !== 4) || id === 95 || id === 98;
      const noShape = (id: number) => id === 0 || (id >= 10 && id <= 15) || id >= 35;
      spoil(world.objectPoints, noParent);
      spoil(world.maxLineDistance, (id) => id < 10 || id === 11 || id === 61);
      for (const table of [world.xObjectPoint, world.yObjectPoint, world.zObjectPoint])
        spoil(table, noOffset);
      for (const table of [world.xObjectPoint, world.yObjectPoint]) {
        table.set(table.map((value) => (value % 16) + 16 * bytes.next().value));
      }
      for (const name of TABLE_NAMES) if (world[name].length === 40) spoil(world[name], noShape);
      expect(checkWorld(world)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describe('any bytes at all', () => {
  test('tables of any length get an error', () => {
    const table = fc.array(fc.nat(255), { maxLength: 300, size: 'max' });
    const json = fc.record(Object.fromEntries(TABLE_NAMES.map((name) => [name, table])));
    const property = fc.property(
      json,
      (tables) => checkWorld(worldFromJson(tables as WorldJson))[0].rule === 1,
    );
    fc.assert(property, { seed: 2, numRuns: 30 });
  });

  test('noise in tables of the right lengths gets an error', () => {
    const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat(255))), (bytes) => {
      const world = altered((w) => {
        for (const name of TABLE_NAMES.slice(1)) w[name].set(w[name].map(() => bytes.next().value));
      });
      return checkWorld(world)[0].severity === 'error';
    });
    fc.assert(property, { seed: 3, numRuns: 30 });
  });

  test('if a damaged world passes, every line can be followed through free points to an object', () => {
    const poke = fc.tuple(fc.constantFrom(...TABLE_NAMES.slice(0, 5)), fc.nat(215), fc.noBias(fc.nat(255)));
    let passed = 0;
    const property = fc.property(fc.array(poke, { minLength: 1, maxLength: 4 }), (pokes) => {
      const world = altered((w) => {
        for (const [name, index, value] of pokes) w[name][index % w[name].length] = value;
      });
      if (checkWorld(world).some(({ severity }) => severity === 'error')) return;
      passed++;
      for (let line = 12; line < world.numberOfLines[0]; line++) {
        if (line === 60 || line === 61) continue;
        for (let point of [world.lineStartPointId[line], world.lineEndPointId[line]]) {
          for (let depth = 1; ; depth++) {
            const reserved = point < 20 || point > 215 || [30, 31, 32, 95, 96, 97, 98].includes(point);
            if (reserved || depth > 50) throw new Error(`Line ${line} leads to point ${point}`);
            if (world.objectPoints[point] < 40) break;
            point = world.objectPoints[point] - 40;
          }
        }
      }
    });
    fc.assert(property, { seed: 4, numRuns: 150 });
    expect(passed).toBeGreaterThan(20);
  });
});
