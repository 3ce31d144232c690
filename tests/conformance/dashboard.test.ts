import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { artificialHorizon } from '../../engine/game/dashboard/artificial-horizon.ts';
import { updateFuelGauge } from '../../engine/game/dashboard/fuel-gauge.ts';
import { drawIndicatorHand, getHandVector } from '../../engine/game/dashboard/hands.ts';
import { indicatorB, indicatorT, showUpsideDownBar } from '../../engine/game/dashboard/lamps.ts';
import { untouchedDashboard } from '../../engine/game/dashboard/pixels.ts';
import { scaleSigned } from '../../engine/game/dashboard/stick-and-bars.ts';
import * as rota from '../../engine/game/dashboard/update-dashboard.ts';
import { drawVectorLine } from '../../engine/game/dashboard/vector-line.ts';
import { fillUpFuelTank } from '../../engine/game/flight/fuel.ts';
import { indicatorF, indicatorU } from '../../engine/game/flight/switches.ts';
import { resetVariables } from '../../engine/game/new-game.ts';
import { drawRadarBlip } from '../../engine/game/theme/radar.ts';
import { flatDashboard } from '../../engine/render/dashboard.ts';
import { dashboardPicture } from '../../engine/render/whole-screen.ts';
import { applyChanges } from '../../engine/replay/flat-state.ts';
import { createGame, replay } from '../../engine/replay/scenario.ts';
import { copyGame } from '../../engine/replay/snapshot.ts';
import { crc32 } from '../../engine/world/checksum.ts';
import {
  DASHBOARD_NEW_GAME,
  dashboardCases,
  dashboardDigests,
  dashboardRoutines,
  digestOfFlat,
  PROVING_GROUND,
  recordedScenario,
  SCENARIO_NAMES,
  testBackground,
} from './recordings.ts';

const BACKGROUND = testBackground();
const NEW_GAME = createGame(PROVING_GROUND, 1);

test('the test background is the one over which the original was recorded', () => {
  expect(crc32(BACKGROUND)).toBe('3936f27d');
});

test('power-on and a new game leave the recorded dashboard', () => {
  expect(flatDashboard(NEW_GAME, BACKGROUND)).toEqual(DASHBOARD_NEW_GAME);
});

test.each(SCENARIO_NAMES)('every dashboard digest of %s matches the original', (name) => {
  const digests = Array.from(replay(PROVING_GROUND, recordedScenario(name)), ({ game }) =>
    digestOfFlat(flatDashboard(game, BACKGROUND)),
  );
  const recorded = dashboardDigests(name);
  expect(digests).toHaveLength(recorded.length);
  expect(
    digests.findIndex((digest, frame) => digest !== recorded[frame]),
    'the first frame that differs',
  ).toBe(-1);
});

const PURE = {
  GetHandVector({ indicator, step }) {
    const { width, height, left, down } = getHandVector(indicator, step);
    return [width, height, 128 * left + 64 * down];
  },
  ScaleSigned: ({ value, coarse }) => scaleSigned(value, coarse),
  ArtificialHorizon: ({ matrix4, axis, end }) => artificialHorizon({ matrix4 }, axis, end),
};

const DRAWING = {
  DrawVectorLine: (game, { vector: [x, row, width, height, flags], erase }) =>
    drawVectorLine(game, { x, row, width, height, left: flags >= 128, down: (flags & 64) !== 0 }, erase),
  DrawIndicatorHand: (game, { indicator, reading }) => drawIndicatorHand(game, indicator, reading),
  UpdateIndicator: (game, { indicator }) => rota.updateIndicator(game, indicator),
  DrawRadarBlip: (game, { blip }) => drawRadarBlip(game, blip),
  UpdateDashboard: rota.updateDashboard,
  UpdateDash7To11: rota.updateDash7To11,
  IndicatorU: indicatorU,
  IndicatorF: indicatorF,
  IndicatorB: indicatorB,
  IndicatorT: indicatorT,
  ShowUpsideDownBar: showUpsideDownBar,
  FillUpFuelTank: fillUpFuelTank,
  UpdateFuelGauge: updateFuelGauge,
  ResetVariables: resetVariables,
};

test('every routine that was recorded is called here', () => {
  expect(Object.keys({ ...PURE, ...DRAWING }).sort()).toEqual(dashboardRoutines().sort());
});

test.each(Object.keys(PURE))('%s gives what the original gives', (name) => {
  const cases = dashboardCases(name);
  expect(cases.map(({ args }) => PURE[name](args))).toEqual(cases.map(({ result }) => result));
});

/** The recordings give `indicatorLines` as eight lines, of which a change may name only some. */
function applyNotes(game, { indicatorLines = {}, ...notes } = {}) {
  applyChanges(game, notes);
  for (const [indicator, line] of Object.entries(indicatorLines))
    game.indicatorLines.set(line, 5 * indicator);
}

const coloursOf = (dashboard) => dashboardPicture({ dashboard, palette: [0, 1, 2, 3] }, BACKGROUND);
const UNTOUCHED = coloursOf(untouchedDashboard());

test.each(Object.keys(DRAWING))('%s draws what the original draws', (name) => {
  const cases = dashboardCases(name);
  expect(cases.length).toBeGreaterThan(0);
  for (const [number, { args, before = {}, notesBefore, notesAfter, pixels }] of cases.entries()) {
    const game = { ...copyGame(NEW_GAME), dashboard: untouchedDashboard() };
    applyChanges(game, before);
    applyNotes(game, notesBefore);
    const expected = { ...game, indicatorLines: game.indicatorLines.slice() };
    applyNotes(expected, notesAfter);
    const colours = UNTOUCHED.slice();
    for (const [x, row, colour] of pixels) colours[160 * (row - 160) + x] = colour;

    DRAWING[name](game, args);
    const [notes, wanted] = [game, expected].map((state) => flatDashboard(state, BACKGROUND));
    if (!isDeepStrictEqual(notes, wanted)) expect(notes, `the notes of case ${number}`).toEqual(wanted);
    expect(Buffer.compare(coloursOf(game.dashboard), colours), `the pixels of case ${number}`).toBe(0);
  }
});
