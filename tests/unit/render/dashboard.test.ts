import { describe, expect, test } from 'vitest';
import { DIAL_UNITS_PER_MPH } from '../../../components/kit/readings.ts';
import { DIALS } from '../../../engine/game/dashboard/hands.ts';
import { rememberedLine } from '../../../engine/game/dashboard/indicator-lines.ts';
import { Indicator } from '../../../engine/game/dashboard/indicators.ts';
import { untouchedDashboard } from '../../../engine/game/dashboard/pixels.ts';
import { updateIndicator } from '../../../engine/game/dashboard/update-dashboard.ts';
import { instrumentAt, readingAt, readingOf } from '../../../engine/questions/instrument.ts';
import { lastWrite } from '../../../engine/questions/last-write.ts';
import { flatDashboard } from '../../../engine/render/dashboard.ts';
import { Engraver } from '../../../engine/render/engraver.ts';
import { canopyPng, canopySvg, screenPng, screenSvg } from '../../../engine/render/files.ts';
import { ourPanel, SCALES } from '../../../engine/render/panel.ts';
import { canopyPicture } from '../../../engine/render/picture.ts';
import { picturePath } from '../../../engine/render/svg.ts';
import { dashboardPicture, screenPicture } from '../../../engine/render/whole-screen.ts';
import { applyChanges, flatState } from '../../../engine/replay/flat-state.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import { createGame, replay } from '../../../engine/replay/scenario.ts';
import { restoreSnapshot, takeSnapshot } from '../../../engine/replay/snapshot.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { dashboardReach } from '../../conformance/recordings.ts';

const PANEL = dashboardPicture({ dashboard: untouchedDashboard(), palette: [0, 1, 2, 3] });
const isMarked = (x, row) => PANEL[160 * (row - 160) + x] === 3;
const isWhite = (game, x, row) => screenPicture(game)[160 * row + x] === 7;
const newGame = () => createGame(ACORNSVILLE, 1);
const lastOf = (frames) => Array.from(frames).at(-1).game;

describe('our panel', () => {
  test('is black and white, closes the view, and keeps out of the way of all that the original draws', () => {
    expect(new Set(PANEL)).toEqual(new Set([0, 3]));
    expect([...PANEL.subarray(0, 160)].join('')).toBe(`000${'3'.repeat(154)}000`);
    const reach = dashboardReach().join('');
    expect([...PANEL.keys()].filter((place) => PANEL[place] && reach[place] !== '.')).toEqual([]);
  });

  // A step of flight is a sixteenth of a second.
  const CHANGES = {
    compass: (degrees) => ({ yRotation: (degrees * 65536) / 360 }),
    airspeed: (mph) => ({ zVelocityP: Math.round(mph * DIAL_UNITS_PER_MPH) }),
    altimeter: (hundreds) => ({ yPlane: Math.round(256 * 102.4 * hundreds) }),
    climb: (thousands) => ({ yVelocity: Math.round((thousands * 1000 * 65536) / 60 / 16) }),
    turn: (degrees) => ({ yTurn: Math.round((256 * degrees * 65536) / 360 / 16) }),
    slip: (slipRate) => ({ slipRate }),
  };
  const angleOf = (right, up) => (Math.atan2(2 * right, up) * 180) / Math.PI;
  const apart = (a, b) => Math.abs(((a - b + 540) % 360) - 180);

  test.each(Object.keys(SCALES))(
    'has a mark where the %s hand points, for each value on the scale',
    (name) => {
      const { indicator, marks } = SCALES[name];
      const pivot = DIALS[indicator];
      for (const [value, right, up, figure] of marks) {
        const game = newGame();
        applyChanges(game, CHANGES[name](value));
        for (const each of [Indicator.shortHand, indicator]) updateIndicator(game, each);
        const { width, height, left, down } = rememberedLine(game, indicator);
        const hand = angleOf((left ? -1 : 1) * (width - 1), (down ? -1 : 1) * (height - 1));
        expect(apart(hand, angleOf(right, up)), `the mark for ${value}`).toBeLessThan(4);
        if (!figure) expect(isMarked(pivot.x + right, pivot.row - up), `the spot for ${value}`).toBe(true);
      }
    },
  );

  test.each(Object.keys(SCALES))('has each figure of the %s whole, with black all round it', (name) => {
    const { indicator, marks, legends = [] } = SCALES[name];
    const pivot = DIALS[indicator];
    for (const [right, up, figure] of [...marks.map(([, ...paint]) => paint), ...legends]) {
      const place = { x: pivot.x + right, row: pivot.row - up };
      const pen = new Engraver();
      if (figure) pen.label(figure, place);
      else pen.spot(place, pivot);
      const alone = dashboardPicture({ dashboard: untouchedDashboard(), palette: [0, 1, 2, 3] }, pen.panel);
      const around = [...alone.keys()]
        .filter((pixel) => alone[pixel])
        .flatMap((pixel) => [-161, -160, -159, -1, 0, 1, 159, 160, 161].map((step) => pixel + step));
      expect(around).not.toEqual([]);
      expect
        .soft(
          around.filter((pixel) => PANEL[pixel] !== alone[pixel]),
          `${figure ?? 'spot'} at ${right}, ${up}`,
        )
        .toEqual([]);
    }
  });

  test('has a mark over the throttle at each quarter, and beside the fuel', () => {
    for (const quarter of [0, 1, 2, 3, 4]) {
      const game = newGame();
      game.thrust = 320 * quarter;
      updateIndicator(game, Indicator.throttle);
      expect(isMarked(125 + game.thrustBar, 165)).toBe(true);
      expect(isMarked(1, 231 - 16 * quarter)).toBe(true);
    }
  });
});

describe('the whole screen', () => {
  const scored = lastOf(
    replay(ACORNSVILLE, { seed: 1, steps: [{ frames: 8, keys: ['score'], set: { score: 1234 } }] }),
  );

  test('is the canopy over the dashboard, with text in whole cells only while the scores are on show', () => {
    const plain = screenPicture({ ...scored, scoreDisplayTimer: 0 });
    expect(Buffer.compare(plain, Buffer.concat([canopyPicture(scored), dashboardPicture(scored)]))).toBe(0);
    const printed = screenPicture({ ...scored, canopy: scored.canopy.map(() => 255) });
    const cell = (column, row) =>
      Array.from({ length: 8 }, (_, down) =>
        printed
          .subarray(160 * (8 * row + down) + 8 * column)
          .slice(0, 8)
          .join(''),
      ).join('');
    const [black, white] = ['0', '7'].map((colour) => colour.repeat(64));
    expect([cell(2, 10), cell(9, 10), cell(16, 10)]).toEqual([white, black, white]);
    // SCORE:  12340 has eleven different letters and a space.
    expect(new Set(Array.from({ length: 13 }, (_, place) => cell(3 + place, 10))).size).toBe(12);
  });

  test('is what the files hold, and the canopy’s have the text too', () => {
    const picture = screenPicture(scored);
    expect(screenSvg(scored)).toContain(picturePath(picture, 7));
    expect(screenSvg(scored)).toContain('width="1280" height="1024"');
    expect(canopySvg(scored)).toContain(`"${picturePath(picture.subarray(0, 160 * 160), 7)}"`);
    expect(canopyPng(scored, 1)).not.toEqual(canopyPng({ ...scored, scoreDisplayTimer: 0 }, 1));
    const png = Buffer.from(screenPng(scored, 1));
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([320, 256]);
  });

  test.each([0, -1, Number.NaN, Infinity])('refuses a scale of %d', (scale) => {
    for (const write of [canopyPng, canopySvg, screenPng, screenSvg])
      expect(() => write(scored, scale)).toThrow(/scale must be/);
  });

  test('refuses a PNG at a fraction or a vast scale, and a panel of the wrong size', () => {
    for (const scale of [1.5, 101]) expect(() => canopyPng(scored, scale)).toThrow('from 1 to 100');
    expect(canopySvg(scored, 1.5)).toContain('width="480"');
    expect(() => screenSvg(scored, 1, new Uint8Array(3839))).toThrow('this has 3,839');
  });
});

const CRUISE = {
  seed: 1,
  steps: [{ frames: 40, set: midAir({ x: 51000, y: 2600, z: 14000, heading: 16384 }) }],
};

describe('a start in mid-air', () => {
  test('has true dials from its first frame on a timeline, and the same flight as ever', () => {
    const timeline = new Timeline(ACORNSVILLE, CRUISE);
    const [first, settled] = [0, 7].map((frame) => timeline.stateAt(frame));
    expect(first.indicatorLines).toEqual(settled.indicatorLines);
    expect([isWhite(first, 2, 167), isWhite(first, 130, 243), isWhite(first, 150, 243)]).toEqual([
      true,
      false,
      false,
    ]);
    expect(first.thrustBar).toBeGreaterThan(15);
    expect(flatState(timeline.stateAt(39))).toEqual(flatState(lastOf(replay(ACORNSVILLE, CRUISE))));
    expect(lastWrite(timeline, { field: 'thrustBar' }, 20)).toEqual({ by: 'scenario', frame: 0 });
  });

  test('leaves the gauge empty and the lamps lit in a replay, as the original would', () => {
    const game = lastOf(replay(ACORNSVILLE, CRUISE));
    expect([isWhite(game, 2, 167), isWhite(game, 130, 243), game.thrustBar]).toEqual([false, true, 0]);
  });
});

test('a snapshot holds the dashboard, and is within 16 kB with every list full', () => {
  const game = new Timeline(ACORNSVILLE, CRUISE).stateAt(9);
  const restored = restoreSnapshot(ACORNSVILLE, takeSnapshot(game));
  expect(flatDashboard(restored, ourPanel())).toEqual(flatDashboard(game, ourPanel()));
  const strokes = Array(48).fill([4, 0, 155, 151, 151, 151, 0]);
  const ids = (count) => Array(count).fill(1);
  applyChanges(game, {
    lineBuffer1: strokes,
    lineBuffer2: strokes,
    linesToShow: ids(200),
    linesToHide: ids(255),
    relatedPoints: ids(55),
  });
  expect(
    Object.values(takeSnapshot(game)).reduce((total, { byteLength }) => total + byteLength, 0),
  ).toBeLessThan(16000);
});

describe('a pixel of the dashboard', () => {
  const timeline = new Timeline(ACORNSVILLE, CRUISE);
  const ages = (name, frames) => frames.map((frame) => readingOf(timeline, frame, name).age);

  test('belongs to the instrument that can change it', () => {
    const owners = {
      g: ['fuel'],
      s: ['airspeed'],
      a: ['shortHand', 'longHand'],
      A: ['longHand'],
      h: ['horizon'],
      i: ['upsideDownBar'],
      c: ['compass'],
      j: ['stick'],
      J: [undefined],
      r: ['rudder'],
      v: ['verticalSpeed'],
      p: ['slip'],
      t: ['turn', 'slip'],
      e: ['throttle'],
      o: ['radar'],
      T: ['themeLamp'],
      U: ['undercarriageLamp'],
      F: ['flapsLamp'],
      B: ['brakesLamp'],
    };
    const game = timeline.stateAt(20);
    const strays = [...dashboardReach().join('')].filter(
      (letter, place) =>
        letter !== '.' &&
        !owners[letter].includes(instrumentAt(game, place % 160, 160 + Math.floor(place / 160))),
    );
    expect(strays).toEqual([]);
    // At 2,600 feet the short hand points to the right, and the long one down.
    expect([instrumentAt(game, 26, 227), instrumentAt(game, 22, 233)]).toEqual(['shortHand', 'longHand']);
  });

  test.each(Object.keys(SCALES))('on either side of the %s dial’s rim belongs to that dial', (name) => {
    const { indicator, size } = SCALES[name];
    const { x, row } = DIALS[indicator];
    const game = timeline.stateAt(20);
    for (const side of [x - size.across, x + size.across]) {
      expect(isMarked(side, row + 5)).toBe(true);
      expect(instrumentAt(game, side, row + 5)).toBe(instrumentAt(game, x, row + 16));
    }
  });

  test('has a reading as old as its instrument’s last turn', () => {
    expect(readingAt(timeline, 10, 21, 182)).toMatchObject({
      name: 'airspeed',
      variables: ['zVelocityP'],
      readIn: 7,
      age: 3,
    });
    expect(ages('compass', [0, 5, 6, 12, 13])).toEqual([0, 5, 0, 6, 0]);
    expect(ages('longHand', [0, 1, 2, 8, 9])).toEqual([0, 1, 1, 7, 1]);
    expect([ages('stick', [8, 9]), ages('rudder', [8, 9]), ages('flapsLamp', [30])]).toEqual([
      [0, 0],
      [0, 1],
      [0],
    ]);
    expect([ages('radar', [2, 3, 10]), ages('fuel', [14, 15])]).toEqual([
      [undefined, 0, 7],
      [14, 0],
    ]);
  });
});
