import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { building, roomFor, suggestedFor } from '../../../components/workshop/session/building.ts';
import { flightPath } from '../../../components/workshop/session/flying.ts';
import { choicesIn, subjectIn } from '../../../components/workshop/session/subject.ts';
import { warningsAbout } from '../../../components/workshop/session/warnings.ts';
import { readLabLink, readWorld, writeChanges, writeDisc } from '../../../engine/files/index.ts';
import { replay } from '../../../engine/replay/scenario.ts';
import { ACORNSVILLE, applyEdit, featuresOf, lineEnds, sparesOf } from '../../../engine/world/index.ts';
import { anotherGamesDisc, aviatorDisc, doubleSided, gameFile } from '../files/discs.ts';
import { untidyWorld } from '../world/untidy-world.ts';

const UNTIDY = untidyWorld();
const edited = (world, ...edits) => edits.reduce(applyEdit, world);
const linesOf = (world, key) => featuresOf(world).find((each) => each.key === key).lines;

function withHut(base) {
  const hut = building(base, 'hut');
  return edited(base, ...suggestedFor(base, hut).map((feature) => ({ type: 'giveUp', feature })), hut);
}

function linesOnApproach(base, changed, key) {
  const world = { ...changed, made: writeChanges(base, changed) };
  const { flight } = readLabLink(flightPath({ world, base }, subjectIn(world, key, 0)), base);
  return [...[...replay(world, flight)].at(-1).game.linesToShow];
}

test('every feature of an untidy world can be put on the bench and approached', () => {
  for (const { key, lines } of choicesIn(UNTIDY)) {
    const { reach, isOnMap } = subjectIn(UNTIDY, key, 0);
    expect(reach, key).toBeLessThan(32768);
    if (isOnMap)
      expect(
        linesOnApproach(UNTIDY, UNTIDY, key).filter((line) => lines.includes(line)),
        key,
      ).not.toEqual([]);
  }
}, 180_000);

test('the runway’s unused ranges make no difference to its approach', () => {
  const steps = (world) =>
    readLabLink(flightPath({ world, base: world }, subjectIn(world, 'runway', 0)), world).flight.steps;
  expect(steps(UNTIDY)).toEqual(
    steps({ ...UNTIDY, maxLineDistance: UNTIDY.maxLineDistance.slice().fill(125, 0, 5) }),
  );
});

test('“Fly it” goes to what is on the bench if that has changed, and otherwise to the newest change', () => {
  const hut = withHut(ACORNSVILLE);
  const [point] = lineEnds(hut, linesOf(hut, 'town')[0]);
  const town = edited(hut, { type: 'movePoint', point, to: { x: 0, y: 64, z: 0 } });
  const bridge = edited(hut, { type: 'objectRange', object: 2, cells: 90 });
  for (const [world, onBench, seen] of [
    [hut, 'lake', 'built-10'],
    [town, 'lake', 'town'],
    [bridge, 'bridge', 'bridge'],
  ])
    expect(linesOnApproach(ACORNSVILLE, world, onBench)).toContain(linesOf(world, seen).at(-1));
});

test.each([
  ['an .ssd', 'front', aviatorDisc],
  ['side 0', 'front', (world) => doubleSided(aviatorDisc(world), anotherGamesDisc())],
  ['side 1', 'back', (world) => doubleSided(anotherGamesDisc(), aviatorDisc(world))],
  ['the bare file', 'file', gameFile],
])('a hut in an untidy world changes only the tables of %s, zipped or not', (_, holder, imageOf) => {
  for (const file of [imageOf(UNTIDY), zipSync({ 'Aviator.img': imageOf(UNTIDY) })]) {
    const world = withHut(readWorld(file).world);
    const copy = writeDisc(file, world);
    expect(Buffer.from(copy.bytes).equals(imageOf(world))).toBe(true);
    expect(copy.holder).toBe(holder);
  }
});

test('lines alone do not make room, if there are too few points', () => {
  let world = ACORNSVILLE;
  for (const line of linesOf(world, 'town')) {
    const fewer = applyEdit(world, { type: 'deleteLine', line });
    if (sparesOf(fewer).points.length === sparesOf(world).points.length) world = fewer;
  }
  expect(sparesOf(world).lines.length).toBeGreaterThan(6);
  const hut = building(world, 'hut');
  expect(roomFor(world, hut, [])).toEqual({ isEnough: false, words: 'Give up 2 more points.' });
  expect(roomFor(world, hut, suggestedFor(world, hut)).isEnough).toBe(true);
});

test('the field that is being added to is not the one suggested to go', () => {
  const line = (feature) => ({ type: 'addLine', feature, from: 0, to: 0 });
  const [first] = suggestedFor(ACORNSVILLE, line('town'));
  expect(suggestedFor(ACORNSVILLE, line(first))).toHaveLength(1);
  expect(suggestedFor(ACORNSVILLE, line(first))).not.toContain(first);
});

test('a reshaped town warns of its crashes, and a hut of nothing', () => {
  const town = applyEdit(ACORNSVILLE, { type: 'deleteLine', line: 170 });
  expect(warningsAbout(town, ACORNSVILLE)).toEqual([expect.stringMatching(/unseen boxes/)]);
  for (const base of [ACORNSVILLE, UNTIDY]) expect(warningsAbout(withHut(base), base)).toEqual([]);
});
