import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../engine/files/input-error.ts';
import { readLabLink } from '../../../engine/files/link-reader.ts';
import { writeLabLink } from '../../../engine/files/link-writer.ts';
import { readFlightFile, readScenario, writeFlightFile } from '../../../engine/files/scenario-file.ts';
import { MissingWorldError } from '../../../engine/files/which-world.ts';
import { readWorkshopLink, writeWorkshopLink } from '../../../engine/files/workshop-link.ts';
import { readChanges, writeChanges } from '../../../engine/files/world-changes.ts';
import { canopySvg } from '../../../engine/render/index.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import { replay } from '../../../engine/replay/scenario.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { skillZones } from '../../../engine/world/boxes.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { featuresOf, lineName, objectName, pointName } from '../../../engine/world/features.ts';
import { lineEnds, objectPosition, offsetFromAnchor, pointPosition } from '../../../engine/world/geometry.ts';
import { worldFromJson, worldToJson } from '../../../engine/world/json.ts';
import { applyEdit } from '../../../engine/world/model/apply-edit.ts';
import { changedBytes } from '../../../engine/world/model/changed-bytes.ts';
import { compileModel } from '../../../engine/world/model/compile-model.ts';
import { LONGEST_SHOT } from '../../../engine/world/model/edits.ts';
import { readModel } from '../../../engine/world/model/model.ts';
import { labelled } from '../../../engine/world/model/names.ts';
import { READY_SHAPES } from '../../../engine/world/model/ready-shapes.ts';
import { Refusal, Shortage } from '../../../engine/world/model/refusal.ts';
import { renumber } from '../../../engine/world/model/renumber.ts';
import { sparesOf } from '../../../engine/world/model/spares.ts';
import { checkWorld, worldErrors } from '../../../engine/world/rules/index.ts';
import { TABLE_NAMES } from '../../../engine/world/table-names.ts';
import { altered, hang } from './edits.ts';
import { provingGround } from './proving-ground.ts';
import { untidyWorld } from './untidy-world.ts';

const BASES = [ACORNSVILLE, provingGround(), untidyWorld()];
const SITE = { x: 50176, y: 0, z: 20480 };
const edited = (world, ...edits) => edits.reduce(applyEdit, world);
const cleared = (world) =>
  edited(world, ...['field-16', 'field-19'].map((feature) => ({ type: 'giveUp', feature })));
const HUT = edited(cleared(ACORNSVILLE), { type: 'build', shape: 'hut', at: SITE });
const hut = featuresOf(HUT).find(({ name }) => name === 'My hut');

function linesShown(world, { x, z }) {
  const steps = [{ frames: 6, passes: 60, set: midAir({ x, y: 120, z: z - 1500 }) }];
  return new Set(Array.from(replay(world, { seed: 1, steps }), ({ game }) => [...game.linesToShow]).flat());
}

test('any safe tables come back byte for byte', () => {
  const poke = fc.noBias(fc.tuple(fc.constantFrom(...TABLE_NAMES.slice(1)), fc.nat(215), fc.nat(255)));
  const property = fc.property(
    fc.constantFrom(...BASES),
    fc.array(poke, { minLength: 20, maxLength: 30 }),
    fc.nat(20),
    (base, pokes, fewer) => {
      const world = worldFromJson(worldToJson(base));
      for (const [table, at, value] of [...pokes, ['numberOfLines', 0, 193 - fewer]]) {
        const index = at % world[table].length;
        const was = world[table][index];
        world[table][index] = value;
        if (worldErrors(world).length > 0) world[table][index] = was;
      }
      expect(compileModel(JSON.parse(JSON.stringify(readModel(world))))).toEqual(world);
    },
  );
  fc.assert(property, { seed: 16, numRuns: 15, endOnFailure: true });
  for (const base of BASES) expect(compileModel(readModel(base))).toEqual(base);
}, 180_000);

test('a point in the very place of a parent with a higher ID keeps its bytes', () => {
  const world = worldFromJson(worldToJson(HUT));
  const [child, parent] = lineEnds(HUT, hut.lines[0]);
  world.objectPoints[child] = 40 + parent;
  [world.xObjectPoint[child], world.yObjectPoint[child], world.zObjectPoint[child]] = [0x30, 0x50, 0xf0];
  expect(compileModel(readModel(world))).toEqual(world);
});

test('any sequence of edits leaves a world that is safe to fly, and that its link makes again', () => {
  const place = (most) =>
    fc.record({
      x: fc.integer({ min: -99, max: most }),
      y: fc.nat(300),
      z: fc.integer({ min: -99, max: most }),
    });
  const TYPES = [
    'build',
    'giveUp',
    'rename',
    'moveObject',
    'movePoint',
    'addLine',
    'deleteLine',
    'deletePoint',
    'lineRange',
    'objectRange',
  ];
  const choice = fc.noBias(
    fc.record({
      type: fc.constantFrom(...TYPES),
      shape: fc.constantFrom(...Object.keys(READY_SHAPES)),
      name: fc.string({ unit: 'binary' }),
      cells: fc.nat(300),
      picks: fc.tuple(fc.nat(999), fc.nat(999), fc.nat(999)),
      at: fc.oneof(place(500), place(70000)),
    }),
  );
  const made = new Set();
  const property = fc.property(
    fc.constantFrom(...BASES),
    fc.array(choice, { minLength: 15, maxLength: 25 }),
    (base, choices) => {
      let world = cleared(base);
      for (const { picks, at, ...rest } of choices) {
        const { key, lines, objects } = featuresOf(world)[picks[0] % featuresOf(world).length];
        const [line, other] = picks.slice(1).map((pick) => lines[pick % lines.length]);
        const [point] = lineEnds(world, line);
        const to = rest.type === 'addLine' && picks[2] % 2 ? lineEnds(world, other)[1] : at;
        try {
          world = applyEdit(world, {
            ...rest,
            feature: key,
            object: objects[0] ?? 0,
            place: picks[1] % 8,
            line,
            lines,
            point,
            from: point,
            at,
            to,
          });
          made.add(rest.type);
        } catch (error) {
          // The last check is a net that no edit should need.
          if (!(error instanceof Refusal) || error.message.includes('wreck')) throw error;
        }
      }
      expect(worldErrors(world)).toEqual([]);
      expect(() => checkWorld(world)).not.toThrow();
      const spare = sparesOf(world).lines;
      const shown = linesShown(world, pointPosition(world, lineEnds(world, spare[0] ?? 14)[0]));
      expect(spare.filter((line) => shown.has(line))).toEqual([]);
      const text = readWorkshopLink(writeWorkshopLink(writeChanges(base, world)));
      expect(readChanges(text, BASES)).toEqual({ ...world, made: text });
    },
  );
  fc.assert(property, { seed: 16, numRuns: 15, endOnFailure: true });
  expect([...made].sort()).toEqual(TYPES.toSorted());
}, 180_000);

test('a hut needs something given up, and is then drawn by the game under its own name', () => {
  expect(() => applyEdit(ACORNSVILLE, { type: 'build', shape: 'hut', at: SITE })).toThrow(Shortage);
  expect([...linesShown(HUT, SITE)]).toEqual(expect.arrayContaining(hut.lines));
  expect(checkWorld(HUT)).toEqual(checkWorld(ACORNSVILLE));
  const [line] = hut.lines;
  expect([
    lineName(line, HUT),
    pointName(HUT, lineEnds(HUT, line)[0]),
    objectName(hut.objects[0], HUT),
  ]).toEqual(Array(3).fill('My hut'));
  expect(sparesOf(HUT).lines.map((spare) => lineName(spare, HUT))).toEqual(['Spare lines', 'Spare lines']);
  expect(lineName(line, labelled(worldFromJson(worldToJson(HUT))))).toBe('Shape on object 10');
  for (const base of BASES) expect(labelled(base)).toBe(base);
});

test('a point snaps to what can be stored, and its feature loses its old name', () => {
  const [point] = lineEnds(ACORNSVILLE, 189);
  const world = applyEdit(ACORNSVILLE, { type: 'movePoint', point, to: { x: 451, y: 390, z: 512 } });
  expect(offsetFromAnchor(world, point)).toEqual({ x: 448, y: 384, z: 512 });
  expect(lineName(189, world)).toBe('My shape');
});

test('the guns’ range is one byte', () => {
  const world = applyEdit(ACORNSVILLE, { type: 'lineRange', lines: [60, 61], cells: 60 });
  expect(changedBytes(ACORNSVILLE, world)).toEqual([
    { table: 'maxLineDistance', index: 60, was: 30, now: 60 },
  ]);
});

test('the longest shot that is allowed still ends, and a longer one would not', () => {
  const steps = [
    { frames: 3, set: midAir({ x: 30000, y: 9000, z: 17000 }) },
    { frames: 1, keys: ['fire'] },
    { frames: 250 },
  ];
  const isStillFiring = (cells) => {
    const world = altered(({ maxLineDistance }) => maxLineDistance.fill(cells, 60, 61));
    return Array.from(replay(world, { seed: 1, steps }), ({ game }) => game.firingStatus !== 0).at(-1);
  };
  expect([LONGEST_SHOT, LONGEST_SHOT + 1].map(isStillFiring)).toEqual([false, true]);
});

test('a feature that shifts because it hung from another loses its old name too', () => {
  const pointsOf = (key) =>
    featuresOf(ACORNSVILLE)
      .find((each) => each.key === key)
      .lines.flatMap((line) => lineEnds(ACORNSVILLE, line));
  const [bridge, river] = ['bridge', 'lower-river'].map(pointsOf);
  const [parent] = lineEnds(ACORNSVILLE, 20);
  const child = river.find((point) => !bridge.includes(point));
  const base = altered((world) => hang(world, child, parent));
  const world = applyEdit(base, { type: 'giveUp', feature: 'bridge' });
  expect(offsetFromAnchor(world, child)).not.toEqual(offsetFromAnchor(base, child));
  expect(lineName(29, world)).toBe('My shape');
});

test('a feature that is stretched by moving its neighbour loses its old name too', () => {
  const world = applyEdit(ACORNSVILLE, { type: 'moveObject', object: 2, place: 0, to: SITE });
  expect(world.names.map(({ key }) => key).sort()).toEqual(['bridge', 'lake', 'lower-river']);
});

test('an object that is given up goes by the name of any lines that still end on it', () => {
  const without = (feature) => applyEdit(ACORNSVILLE, { type: 'giveUp', feature });
  expect([objectName(4, without('middle-river')), objectName(3, without('lake'))]).toEqual([
    'Lower river',
    'Unused',
  ]);
});

test('a hut made of the lake’s lines is not taken for the lake when it is read from a disc', () => {
  const world = edited(
    ACORNSVILLE,
    { type: 'giveUp', feature: 'lake' },
    { type: 'build', shape: 'hut', at: SITE },
  );
  const read = labelled(worldFromJson(worldToJson(world)));
  expect(world.names[0].lines.map((line) => lineName(line, read))).toEqual(
    Array(6).fill('Shape on object 10'),
  );
});

test('a town with point 21, as the original’s has, keeps its shape when it is brought to the runway', () => {
  const base = altered((world) => renumber(world, lineEnds(world, 176)[0], 21));
  const move = { type: 'moveObject', object: 34, place: 0, to: { x: 49000, y: 0, z: 22000 } };
  // The town comes into view before the runway does, so that the dashes are worked out after it.
  const steps = [
    { x: 50700, z: 22600, heading: 49152 },
    { x: 49500, z: 16000 },
  ].map((at) => ({ frames: 8, passes: 60, set: midAir({ ...at, y: 300 }) }));
  const picture = (world) => canopySvg([...replay(world, { seed: 1, steps })].at(-1).game);
  const unharmed = applyEdit(ACORNSVILLE, move);
  expect(picture(applyEdit(base, move))).toBe(picture(unharmed));

  const overwritten = worldFromJson(worldToJson(unharmed));
  renumber(overwritten, lineEnds(overwritten, 176)[0], 21);
  expect(picture(overwritten)).not.toBe(picture(unharmed));
});

test('the town’s crashes move with it, and go with it', () => {
  const anchor = objectPosition(ACORNSVILLE, 34);
  const moved = applyEdit(ACORNSVILLE, {
    type: 'moveObject',
    object: 34,
    place: 0,
    to: { ...anchor, x: anchor.x + 9000 },
  });
  expect(skillZones(moved).map(({ min }, zone) => min.x - skillZones(ACORNSVILLE)[zone].min.x)).toEqual([
    0, 0, 0, 9000, 9000, 9000, 9000,
  ]);
  const crashes = (world) =>
    [
      ...replay(world, {
        seed: 1,
        steps: [{ frames: 260, set: midAir({ x: 5400, y: 300, z: 1472, heading: 49152 }) }],
      }),
    ].some(({ ending }) => ending);
  expect([ACORNSVILLE, applyEdit(ACORNSVILLE, { type: 'giveUp', feature: 'town' })].map(crashes)).toEqual([
    true,
    false,
  ]);
});

test.each([
  [{ type: 'giveUp', feature: 'runway' }, /builds the runway itself/],
  [{ type: 'deleteLine', line: 60 }, /knows the horizon, the bullets and the aliens/],
  [{ type: 'lineRange', lines: [60], cells: 128 }, /never out of range/],
  [{ type: 'objectRange', object: 34, cells: 129 }, /half the map/],
])('%o is refused with its reason', (edit, reason) => {
  expect(() => applyEdit(ACORNSVILLE, edit)).toThrow(reason);
});

test('a flight in a made world opens for anyone who has its base, as a link or a file', () => {
  const [made, world] = [writeChanges(ACORNSVILLE, HUT), worldChecksum(HUT)];
  const flight = { seed: 1, steps: [{ frames: 5 }] };
  const link = writeLabLink({ flight, world, made });
  expect(readLabLink(link, ACORNSVILLE)).toEqual({ flight, world, made });
  expect(() => readLabLink(link, provingGround())).toThrow(MissingWorldError);
  const file = writeFlightFile({ flight: { ...flight, world }, made });
  expect(readFlightFile(file, ACORNSVILLE).made).toBe(made);
  // Its caller would fly it in the world that it gave.
  expect(() => readScenario(file, ACORNSVILLE)).toThrow(MissingWorldError);
  expect(readScenario(file, HUT).steps).toEqual(flight.steps);
});

test('the format of changes is frozen, and damaged or unsafe ones are refused', () => {
  const longerGuns = '566666df.Azw8.W10';
  expect(changedBytes(ACORNSVILLE, readChanges(longerGuns, BASES))).toEqual([
    { table: 'maxLineDistance', index: 60, was: 30, now: 60 },
  ]);
  for (const text of ['', '566666df.Azw.W10', '566666df._zw8.W10', '566666df.Azw8.e30', '566666df.AQAA.W10'])
    expect(() => readChanges(text, BASES)).toThrow(InputError);
  const link = writeWorkshopLink(longerGuns);
  expect(readWorkshopLink(`https://example.org/workshop/${link.replaceAll('&', '&amp;')}).`)).toBe(
    longerGuns,
  );
  expect(() => readWorkshopLink(link.slice(0, -12))).toThrow(/cut short/);
});
