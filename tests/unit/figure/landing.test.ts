// What the figures of "Landing" work out, and the claims that its prose makes in words.

import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { arrive } from '../../../components/figures/landing/experiments/arrival.ts';
import { BRIDGE_LINES, judge } from '../../../components/figures/landing/experiments/bridge.ts';
import { kicksAt } from '../../../components/figures/landing/experiments/grass.ts';
import { logOf, milestonesOf } from '../../../components/figures/landing/experiments/log.ts';
import { moveStick } from '../../../components/figures/landing/experiments/stick.ts';
import { taxi } from '../../../components/figures/landing/experiments/taxi.ts';
import { flight } from '../../../components/runtime/flights.ts';
import { APPROACH } from '../../../components/scenarios/landing-approach.ts';
import { UNDER_THE_BRIDGE } from '../../../components/scenarios/landing-bridge.ts';
import * as facts from '../../../content/landing/facts.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';

test('the opening glide is saved by its one key, and paid as it stops', () => {
  const log = logOf(flight(APPROACH, ACORNSVILLE));
  const { touch, down, stop } = milestonesOf(log);
  expect(0 < touch && touch < down && down < stop).toBe(true);
  expect([log[stop - 1].score, log[stop].score]).toEqual([0, 150]);
  expect(facts.approach.steepest).toBeGreaterThanOrEqual(facts.FatalImpact.wheels);

  const handsOff = flight({ seed: 1, steps: APPROACH.steps.map(({ keys, ...step }) => step) }, ACORNSVILLE);
  expect(logOf(handsOff).length).toBeLessThan(touch);
});

test('a control creeps for five frames, and only the ailerons are helped to the centre', () => {
  expect(moveStick(7, false).elevator.slice(0, 9)).toEqual([0, 1, 2, 3, 4, 5, 9, 13, 13]);
  const ends = (held, tap) => Object.values(moveStick(held, tap)).map((positions) => positions.at(-1));
  expect([ends(3, false), ends(4, false), ends(40, false), ends(40, true)]).toEqual([
    [3, 0],
    [4, 4],
    [118, 118],
    [117, 0],
  ]);
});

test('sink alone decides an arrival, at any bank', () => {
  for (const bank of range(0, 181, 15)) {
    for (const sink of [0, 100, 200, 210, 219])
      expect(arrive(sink, bank).end, `${sink}, ${bank}°`).toBe('settled');
    expect(arrive(220, bank)).toMatchObject({ end: 'wrecked', touches: [] });
  }
});

test('only the last touch is gentle enough to settle', () => {
  const impacts = arrive(190, 30).touches.map(({ impact }) => impact);
  expect(impacts[0]).toBe(190);
  expect(impacts.findIndex((impact) => impact < facts.SETTLING_IMPACT)).toBe(impacts.length - 1);
});

test('a braking plane keeps its rate of turn, so its track tightens', () => {
  const { track, end, onRunway } = taxi(28, true);
  expect([end, onRunway]).toEqual(['stopped', true]);
  const turn = (frame) => track[frame + 1].rotation.y - track[frame].rotation.y;
  const travel = (frame) =>
    Math.hypot(...['x', 'z'].map((axis) => track[frame + 1].at[axis] - track[frame].at[axis]));
  expect(turn(70) / turn(5)).toBeCloseTo(1, 1);
  expect(travel(70)).toBeLessThan(travel(5) / 3);
  expect(taxi(0, false).end).toBe('rolling');
  expect(taxi(40, false)).toMatchObject({ end: 'wrecked', onRunway: false });
});

test('a kick is any of the speed’s bits, and the bit worth 4 is fatal', () => {
  for (const speed of range(1, 10))
    expect(kicksAt(speed)).toEqual(range(16).filter((kick) => (kick & speed) === kick));
  expect(facts.grass.safe.wrecks).toBe(0);
  expect(facts.grass.fatal.wrecks).toBeGreaterThan(0.9 * facts.TOWS);
});

test('a pass under the bridge is paid once, in the first frame outside', () => {
  const log = logOf(flight(UNDER_THE_BRIDGE, ACORNSVILLE));
  const left = log.findLastIndex(({ owed }) => owed) + 1;
  expect(facts.stunt.frames).toBeGreaterThan(1);
  expect([log[left - 1].score, log[left].score, log.at(-1).score]).toEqual([0, 50, 50]);
});

test.each([
  ['under the deck', 0, 36, false, false, 50],
  ['under it, upside down', 0, 36, true, false, 100],
  ['the deck', 0, 80, false, true, 0],
  ['the cable', 0, 112, false, false, 0],
  ['the air beside a tower', 440, 185, false, true, 0],
  ['over the top', 352, 200, false, false, 0],
])('the bridge’s boxes: %s', (_place, east, height, inverted, crashed, owed) => {
  expect(judge(east, height, inverted)).toMatchObject({ crashed, owed });
});

test('the bridge is drawn without its river', () => {
  expect(BRIDGE_LINES).toHaveLength(10);
});
