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

export const recordedRoutines = () => readdirSync(CASES).map((file) => file.replace('.jsonl.gz', ''));

export function recordedCases(routine) {
  const lines = gunzipSync(readFileSync(join(CASES, `${routine}.jsonl.gz`)))
    .toString()
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

export function digestOf(game) {
  return createHash('sha256')
    .update(JSON.stringify(flatState(game)))
    .digest('hex')
    .slice(0, 8);
}
