// What "The machine" shows and says.

import { range } from 'd3-array';
import { expect, test } from 'vitest';
import {
  FOREWARNED,
  SETTLING_FRAMES,
  SPUN_ROUND,
} from '../../../components/figures/machine/experiments/arrival.ts';
import { JOBS, STILL_FRAME } from '../../../components/figures/machine/experiments/scene.ts';
import { flight } from '../../../components/runtime/flights.ts';
import { UNDER_THE_BRIDGE } from '../../../components/scenarios/machine-bridge.ts';
import * as facts from '../../../content/machine/facts.ts';
import { changeMachineState } from '../../../engine/machine/memory-fields.ts';
import { findField } from '../../../engine/replay/fields.ts';
import { flatState } from '../../../engine/replay/flat-state.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { TABLE_NAMES } from '../../../engine/world/table-names.ts';

const timeline = flight(UNDER_THE_BRIDGE, ACORNSVILLE);
const nameAt = (address) => facts.items.findLast(([start]) => start <= address)[2];

test('the flight earns the score for going under the bridge', () => {
  expect([timeline.stateAt(160).score, timeline.stateAt(164).score]).toEqual([0, 5]);
});

test('the map has the measured sizes, and what the text links to', () => {
  expect(facts.bytes).toMatchObject({ screen: 10240, flightModel: 2047, arithmetic: 2306 });
  expect([20480, 16964, 2816, 14848].map(nameAt)).toEqual([
    'ApplyFlightModel',
    'CheckFlyingSkills',
    'yPointHi',
    'timesTable',
  ]);
  expect(facts.affordablePoints).toBe(19);
});

test('every link on the map has a page', () => {
  const pages = facts.items.flatMap(([, , , page]) => page ?? []);
  expect(pages.length).toBeGreaterThan(250);
  expect(
    pages.filter((page) => !(page in facts.measured || findField(page) || TABLE_NAMES.includes(page))),
  ).toEqual([]);
});

test('the frame lights each job in turn, from the flight model to the view', () => {
  expect([...new Set(facts.activity.map(({ job }) => job))]).toEqual(range(JOBS.length));
  const litBy = (wanted) =>
    facts.activity
      .filter(({ job }) => JOBS[job].name === wanted)
      .flatMap(({ spans }) =>
        range(0, spans.length, 2).flatMap((at) => range(spans[at], spans[at] + spans[at + 1])),
      );
  const [flying, drawing] = ['fly', 'draw'].map((job) => [...new Set(litBy(job))].map(nameAt));
  expect(flying).toEqual(expect.arrayContaining(['ApplyAerodynamics', 'Multiply8x8', 'xPlaneLo']));
  expect(drawing).toEqual(expect.arrayContaining(['DrawCanopyLine', 'canopy']));
  expect(flying).not.toContain('canopy');
  expect(drawing).not.toContain('ApplyAerodynamics');
});

test('the corner ends as a bit that is set in the original’s screen', () => {
  const memory = new Uint8Array(facts.RAM_SIZE);
  changeMachineState({ memory, seed: 0, palette: [] }, flatState(timeline.stateAt(STILL_FRAME)));
  expect((memory[facts.corner.address] >> facts.corner.bit) & 1).toBe(1);
});

test('the two pilots fly alike, and the second is slow to see the town', () => {
  const [early, late] = [0, 12].map((count) =>
    [FOREWARNED, SPUN_ROUND].map((each) => flight(each, ACORNSVILLE).stateAt(SETTLING_FRAMES + count)),
  );
  const drawn = (game) => game.lineBuffer1.length + game.lineBuffer2.length;
  expect([late[1].plane, late[1].rotation]).toEqual([late[0].plane, late[0].rotation]);
  expect(drawn(early[0]) - drawn(early[1])).toBeGreaterThan(20);
  expect(drawn(late[1])).toBeGreaterThanOrEqual(drawn(late[0]) - 1);
});
