// The engine's times and memory, at the usual size and at ten times it. It runs as the site does: bundled, with the
// tracer built in but not attached. If BASELINE names a built checkout, a frame is compared with one of its.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Bench } from 'tinybench';
import { explainLine } from '../../engine/questions/explain.ts';
import { verdictCodesAt } from '../../engine/questions/verdicts.ts';
import { replay } from '../../engine/replay/scenario.ts';
import { takeSnapshot } from '../../engine/replay/snapshot.ts';
import { Timeline } from '../../engine/replay/timeline.ts';
import { traceFrame } from '../../engine/trace/trace.ts';
import { PROVING_GROUND, recordedScenario } from '../conformance/recordings.ts';

const LOW_PASSES = recordedScenario('04-low-passes');
const FLIGHT = new Timeline(PROVING_GROUND, LOW_PASSES).length;
const HOUR = 30_000;

/** The same flight over and over, cut to length. Its steps put the plane back over the scenery each time. */
function flightOf(frames) {
  const steps = Array.from({ length: Math.ceil(frames / FLIGHT) }, () => LOW_PASSES.steps).flat();
  return new Timeline(PROVING_GROUND, { ...LOW_PASSES, steps }).branch(frames);
}

function memoryInUse() {
  // Twice, because the memory behind typed arrays is given back a collection later.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function timeOf(run, iterations) {
  const bench = new Bench({
    iterations,
    time: 2000,
    warmupTime: 1000,
    warmupIterations: 2,
    throws: true,
  }).add('task', run);
  return bench.runSync()[0].result.latency;
}

const rows = [];
const report = (what, size, value, unit, target = '') =>
  rows.push({ what, size, measured: `${value.toFixed(2)} ${unit}`, target });

/** Processor time, so that other work on the machine counts for as little as it can. */
function microsecondsToFly(play) {
  const start = process.cpuUsage();
  for (const _ of play(PROVING_GROUND, LOW_PASSES));
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

if (process.env.BASELINE) {
  const baseline = await import(pathToFileURL(resolve(process.env.BASELINE, 'lib/index.js')).href);
  // The two take turns, and the first rounds are dropped, since the compiler is still at work in them.
  const ratios = Array.from(
    { length: 81 },
    () => microsecondsToFly(replay) / microsecondsToFly(baseline.replay),
  )
    .slice(20)
    .sort((a, b) => a - b);
  report(
    'a frame, over one of BASELINE, median',
    `${FLIGHT} frames`,
    ratios[ratios.length >> 1],
    '×',
    '1.2 ×',
  );
}

for (const scale of [1, 10]) {
  const { scenario, length } = flightOf(scale * FLIGHT);
  const { p50 } = timeOf(() => {
    for (const _ of replay(PROVING_GROUND, scenario));
  }, 10);
  report('a frame, median flight', `${length} frames`, (1000 * p50) / length, 'µs', '20 µs');
}

const hours = [1, 10].map((scale) => {
  const before = memoryInUse();
  const timeline = flightOf(scale * HOUR);
  timeline.stateAt(timeline.length - 1);
  report('a timeline', `${timeline.length} frames`, (memoryInUse() - before) / 1e6, 'MB', `${30 * scale} MB`);
  return timeline;
});

let largest = 0;
for (const { game } of replay(PROVING_GROUND, recordedScenario('06-town'))) {
  largest = Math.max(
    largest,
    Object.values(takeSnapshot(game)).reduce((total, { byteLength }) => total + byteLength, 0),
  );
}
report('the largest snapshot', '06-town', largest / 1000, 'kB', '16 kB');

for (const timeline of hours) {
  // A stride that is prime visits frames all over the flight, forwards and back.
  let visits = 0;
  const anyFrame = () => (104_729 * visits++) % timeline.length;
  const tasks = {
    'a seek': () => timeline.stateAt(anyFrame()),
    'a seek and a trace': () => traceFrame(timeline, anyFrame()),
    'the same, with every line explained': () => {
      const trace = traceFrame(timeline, anyFrame());
      for (let line = 0; line < 193; line++) explainLine(trace, line);
    },
  };
  for (const [what, task] of Object.entries(tasks)) {
    const { p50, p99 } = timeOf(task, 500);
    report(`${what}, median`, `${timeline.length} frames`, p50, 'ms', '5 ms');
    report(`${what}, 99th percentile`, `${timeline.length} frames`, p99, 'ms', '5 ms');
  }
}

// The best of several tries is what a frame costs when the garbage collector does not interrupt it.
const [hour] = hours;
const best = new Array(FLIGHT).fill(Infinity);
for (let visit = 0; visit < 5 * FLIGHT; visit++) {
  const frame = visit % FLIGHT;
  hour.stateBefore(frame);
  const start = performance.now();
  traceFrame(hour, frame);
  best[frame] = Math.min(best[frame], performance.now() - start);
}
report('a trace of the slowest frame, best of 5', `${FLIGHT} frames`, Math.max(...best), 'ms', '5 ms');

for (const scale of [1, 10]) {
  const { p50 } = timeOf(() => {
    const timeline = flightOf(scale * FLIGHT);
    for (let frame = 0; frame < timeline.length; frame++) verdictCodesAt(timeline, frame);
  }, 3);
  report('every verdict, from cold', `${scale * FLIGHT} frames`, p50, 'ms', `${300 * scale} ms`);
}

console.table(rows);
