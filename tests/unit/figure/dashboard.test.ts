// What the figures of "The dashboard" work out, held against the engine and the recordings.

import { range } from 'd3-array';
import { expect, test } from 'vitest';
import {
  AEROBATICS,
  aerobaticsAt,
  LAST_FRAME,
} from '../../../components/figures/dashboard/experiments/aerobatics.ts';
import { altimeterAfter } from '../../../components/figures/dashboard/experiments/bite.ts';
import { chainOf } from '../../../components/figures/dashboard/experiments/chain.ts';
import { COMPASS, compassAt } from '../../../components/figures/dashboard/experiments/compass.ts';
import {
  BLUE,
  overBluePaint,
  withHandsSwept,
} from '../../../components/figures/dashboard/experiments/paint.ts';
import { ageOf, pixelsChanged, redrawnIn } from '../../../components/figures/dashboard/experiments/rota.ts';
import { barOf, rolledBy } from '../../../components/figures/dashboard/experiments/upside-down.ts';
import { flight } from '../../../components/runtime/flights.ts';
import { stamp } from '../../../engine/game/dashboard/pixels.ts';
import { Gearing } from '../../../engine/game/dashboard/readings.ts';
import { readingOf } from '../../../engine/questions/instrument.ts';
import { INSTRUMENTS } from '../../../engine/questions/instruments.ts';
import { BLACK, WHITE } from '../../../engine/render/picture.ts';
import { dashboardPicture } from '../../../engine/render/whole-screen.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { dashboardReach } from '../../conformance/recordings.ts';

test('the flight stays in the air, turns right round to the south and ends upside down', () => {
  for (const { game } of flight(AEROBATICS, ACORNSVILLE).play())
    expect(game.plane.y >> 8).toBeGreaterThan(100);
  const last = aerobaticsAt(LAST_FRAME);
  expect(Math.abs(last.rotation.y - 32768)).toBeLessThan(4096);
  expect(barOf(last)).toEqual([1, 1, 1, 0]);
});

test('the compass’s tip is its place on the diamond, to a whole pixel and within the limits', () => {
  const hands = range(360).map(compassAt);
  for (const { tip, onDiamond, pixels } of hands) {
    const [across, along] = [Math.abs(onDiamond.x), Math.abs(onDiamond.y)];
    expect(Math.abs(tip.x)).toBe(2 * Math.min(Math.ceil(across / 2), COMPASS.xMax));
    expect(Math.abs(tip.y)).toBe(Math.min(along, COMPASS.yMax));
    expect(tip.x * onDiamond.x + tip.y * onDiamond.y).toBe(
      Math.abs(tip.x) * across + Math.abs(tip.y) * along,
    );
    expect(pixels.some(({ x, y }) => x === tip.x && y === tip.y)).toBe(true);
  }
  expect(new Set(hands.map(({ tip }) => `${tip.x} ${tip.y}`)).size).toBe(60);
  expect(Math.round(Math.max(...hands.map(({ error }) => error)))).toBe(8);
  expect(hands[90]).toMatchObject({ onDiamond: { x: 18, y: 0 }, tip: { x: 14, y: 0 } });
});

test.each(Object.entries(Gearing))('the chain for %s loses only what follows the point', (_, gearing) => {
  for (const n of range(256)) {
    const { total, lost } = chainOf(gearing, n).at(-1);
    expect(lost).toHaveLength(7);
    expect(128 * total + Number.parseInt(lost, 2)).toBe(gearing * n);
  }
});

test('the rota’s counters give the same turns and ages as a trace does', () => {
  const timeline = flight(AEROBATICS, ACORNSVILLE);
  const names = [
    'compass',
    'airspeed',
    'shortHand',
    'verticalSpeed',
    'turn',
    'slip',
    'horizon',
    'stick',
    'rudder',
  ];
  for (const frame of range(7, 21)) {
    const game = timeline.stateAt(frame);
    for (const name of names) {
      const { age } = readingOf(timeline, frame, name);
      const { indicator } = INSTRUMENTS[name];
      expect(ageOf(game, indicator), `${name} in frame ${frame}`).toBe(age);
      expect(redrawnIn(game).includes(indicator)).toBe(age === 0);
    }
  }
});

test('a pixel has changed if its colour number has, whatever the palette does', () => {
  const [first, second] = rolledBy(180, ACORNSVILLE);
  const cleared = { ...first, palette: second.palette, dashboard: first.dashboard.slice() };
  expect(pixelsChanged(first, cleared)).toBe(0);
  stamp(cleared.dashboard, 52, 201, 0);
  expect(pixelsChanged(first, cleared)).toBe(3);
});

test('paint is worn only where the original can reach, and a sweep wears all that the compass can', () => {
  const game = aerobaticsAt(LAST_FRAME);
  const reach = [...dashboardReach().join('')];
  const [worn, swept] = [overBluePaint(game), overBluePaint(withHandsSwept(game))];
  const marksUnder = (picture, colour) => new Set(reach.filter((_, index) => picture[index] === colour));
  expect(marksUnder(swept, BLACK)).not.toContain('.');
  expect(marksUnder(worn, BLUE)).toContain('c');
  expect(marksUnder(swept, BLUE)).not.toContain('c');
  expect(overBluePaint(game)).toEqual(worn);
  expect(worn.map((colour) => (colour === BLUE ? BLACK : colour))).toEqual(dashboardPicture(game));
  expect(reach.filter((mark) => mark !== '.').length / reach.length).toBeCloseTo(1 / 3, 1);
});

test('the long hand bites the short one, which is mended in its own turn', () => {
  expect([1, 2, 3, 4].map((steps) => altimeterAfter(steps).missing.length)).toEqual([0, 5, 4, 0]);
});

test('the bar is the same in two frames, and shows in only one', () => {
  for (const roll of [0, 45, 89, 90, 91, 180, 269, 270, 271, 360]) {
    const frames = rolledBy(roll, ACORNSVILLE);
    // A step of flight moves the roll by a hair, which decides matters at 90° and 270°.
    const { z } = frames[0].rotation;
    expect(Math.cos((2 * Math.PI * z) / 65536)).toBeCloseTo(Math.cos((roll * Math.PI) / 180), 2);
    const bar = z >= 16384 && z < 49152 ? [1, 1, 1, 0] : [0, 0, 0, 0];
    expect(frames.map(barOf), `${roll}°`).toEqual([bar, bar]);
    expect(frames.map(({ palette }) => palette[1]).sort()).toEqual([BLACK, WHITE]);
  }
});
