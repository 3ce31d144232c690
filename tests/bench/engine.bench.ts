// The engine's memory, and its times as ratios to those of the built checkout that BASELINE names.
// It runs as the site does: bundled, with the tracer built in but not attached.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { median } from 'd3-array';
import * as current from '../../engine/index.ts';
import { takeSnapshot } from '../../engine/replay/snapshot.ts';
import { PROVING_GROUND, recordedScenario } from '../conformance/recordings.ts';

const LOW_PASSES = recordedScenario('04-low-passes');
const HOUR = 30_000;
const ROUNDS = 81;
/** The first rounds are dropped, since the compiler is still at work in them. */
const WARM_UP = 20;

/** Each gives the work of one round, for an engine. */
const TASKS = {
  'a frame': ({ replay }) => {
    return () => {
      for (const _ of replay(PROVING_GROUND, LOW_PASSES));
    };
  },
  'a seek': (engine) => visiting(engine, 100, (timeline, frame) => timeline.stateAt(frame)),
  'a seek and a trace': (engine) => visiting(engine, 30, engine.traceFrame),
};

/** A stride that is prime visits frames all over the flight, forwards and back. */
function visiting({ Timeline }, count, visit) {
  const timeline = new Timeline(PROVING_GROUND, LOW_PASSES);
  let visits = 0;
  return () => {
    for (let each = 0; each < count; each++) visit(timeline, (104_729 * visits++) % timeline.length);
  };
}

/** Processor time, so that other work on the machine counts for as little as it can. */
function microsecondsFor(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

function memoryInUse() {
  // Twice, because the memory behind typed arrays is given back a collection later.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const rows = [];
const report = (what, value, unit) => rows.push({ what, measured: `${value.toFixed(2)} ${unit}` });

if (process.env.BASELINE) {
  const baseline = await import(pathToFileURL(resolve(process.env.BASELINE, 'lib/index.js')).href);
  for (const [what, taskFor] of Object.entries(TASKS)) {
    const [ours, theirs] = [taskFor(current), taskFor(baseline)];
    const ratios = Array.from({ length: ROUNDS }, () => microsecondsFor(ours) / microsecondsFor(theirs));
    report(`${what}, over BASELINE's`, median(ratios.slice(WARM_UP)), '×');
  }
} else console.log('Name a built checkout in BASELINE to compare times with it.');

const before = memoryInUse();
const steps = Array.from({ length: 30 }, () => LOW_PASSES.steps).flat();
const hour = new current.Timeline(PROVING_GROUND, { ...LOW_PASSES, steps }).branch(HOUR);
hour.stateAt(HOUR - 1);
const used = memoryInUse() - before;
report(`a timeline of ${hour.length} frames`, used / 1e6, 'MB');

let largest = 0;
for (const { game } of current.replay(PROVING_GROUND, recordedScenario('06-town'))) {
  const parts = Object.values(takeSnapshot(game));
  largest = Math.max(
    largest,
    parts.reduce((total, { byteLength }) => total + byteLength, 0),
  );
}
report('the largest snapshot of 06-town', largest / 1000, 'kB');

console.table(rows);
