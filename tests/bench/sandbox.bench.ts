// An edited flight against the native engine, in turns, so that both meet the same machine.

import { median } from 'd3-array';
import { EditedTimeline } from '../../engine/editing/edited-timeline.ts';
import { patched } from '../../engine/editing/sources.ts';
import { Timeline } from '../../engine/replay/timeline.ts';
import { PROVING_GROUND, recordedScenario } from '../conformance/recordings.ts';
import { localSandbox } from '../unit/editing/sandboxed.ts';

const FRAMES = 400;
const ROUNDS = 5;
const sandbox = localSandbox();
const edits = {
  updateBullets: patched('updateBullets', [
    'addPointToObject(',
    'game.point.y[end.velocity] -= 3; addPointToObject(',
  ]).after,
};

/** The processor's time, which other programs disturb less than the clock's. */
async function millisecondsOf(run) {
  const before = process.cpuUsage();
  await run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const rows = [];
for (const name of ['03-guns', '04-low-passes']) {
  const { scenario } = new Timeline(PROVING_GROUND, recordedScenario(name)).branch(FRAMES);
  const native = () => Array.from(new Timeline(PROVING_GROUND, scenario).play());
  // From the text of the edit to checked frames, copied as if out of a worker.
  const edited = () => EditedTimeline.fly(sandbox, edits, PROVING_GROUND, scenario);
  for (let round = 0; round < 10; round++) native();
  await edited();
  const times = [];
  for (let round = 0; round < ROUNDS; round++)
    times.push([await millisecondsOf(native), await millisecondsOf(edited)]);
  const [nativeMs, editedMs] = [0, 1].map((side) => median(times, (pair) => pair[side]));
  rows.push({
    flight: name,
    native: `${nativeMs.toFixed(0)} ms`,
    edited: `${editedMs.toFixed(0)} ms`,
    ratio: (editedMs / nativeMs).toFixed(1),
    target: 'at most 30',
  });
}
console.table(rows);
