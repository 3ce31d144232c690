import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { flatState } from '../../engine/replay/flat-state.ts';
import { worldFromJson } from '../../engine/world/json.ts';

// From the working directory, because the benchmarks run from a bundle elsewhere.
const RECORDINGS = 'tests/recordings';

const read = (...path) => readFileSync(join(RECORDINGS, ...path), 'utf8');

export const PROVING_GROUND = worldFromJson(JSON.parse(read('proving-ground.json')));
export const NEW_GAME = JSON.parse(read('new-game.json'));
export const SCENARIO_NAMES = readdirSync(join(RECORDINGS, 'scenarios')).map((file) =>
  file.replace('.json', ''),
);

export const recordedScenario = (name) => JSON.parse(read('scenarios', `${name}.json`));
export const recordedDigests = (name) => read('digests', `${name}.txt`).trim().split('\n');

/** ROUTINE_CASES names a folder with a fuller set of cases than the sample that is kept here. */
const CASES = process.env.ROUTINE_CASES ?? join(RECORDINGS, 'routines');

const routinesIn = (folder) => readdirSync(folder).map((file) => file.replace('.jsonl.gz', ''));

function casesIn(folder, routine) {
  const lines = gunzipSync(readFileSync(join(folder, `${routine}.jsonl.gz`)))
    .toString()
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

export const recordedRoutines = () => routinesIn(CASES);
export const recordedCases = (routine) => casesIn(CASES, routine);

export const digestOfFlat = (flat) =>
  createHash('sha256').update(JSON.stringify(flat)).digest('hex').slice(0, 8);
export const digestOf = (game) => digestOfFlat(flatState(game));

const DASHBOARD_CASES = join(RECORDINGS, 'dashboard', 'routines');

export const DASHBOARD_NEW_GAME = JSON.parse(read('dashboard', 'new-game.json'));
export const dashboardDigests = (name) => read('dashboard', 'digests', `${name}.txt`).trim().split('\n');
export const dashboardRoutines = () => routinesIn(DASHBOARD_CASES);
export const dashboardCases = (routine) => casesIn(DASHBOARD_CASES, routine);

/** A row of text for each of the dashboard's, with a full stop for each pixel that the game never changes. */
export const dashboardReach = () => read('dashboard', 'reach.txt').trim().split('\n');

/** The panel over which the dashboard was recorded: noise in all four colours, so that every kind of change shows. */
export function testBackground() {
  const panel = new Uint8Array(3840);
  let noise = 1983;
  for (let row = 0; row < 96; row++) {
    for (let x = 0; x < 160; x++) {
      noise ^= noise << 13;
      noise ^= noise >>> 17;
      noise ^= noise << 5;
      const isJoystickLamp = row === 76 && x >= 80 && x <= 83;
      const bits = isJoystickLamp ? 0 : [0x00, 0x08, 0x80, 0x88][noise & 3];
      panel[320 * (row >> 3) + 8 * (x >> 2) + (row & 7)] |= bits >> (x & 3);
    }
  }
  return panel;
}
