import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { frameTime } from '../../components/kit/readings.ts';
import { strokesAt } from '../../engine/questions/index.ts';
import { midAir } from '../../engine/replay/index.ts';
import { lineName } from '../../engine/world/index.ts';

function linesDrawn({ timeline, frame }: Flown): number[] {
  return [...new Set(strokesAt(timeline, frame).map(({ line }) => line))];
}

/** The names of the lines that only the edited game draws. */
function extras(original: Flown, edited: Flown): string {
  const usual = linesDrawn(original);
  const lines = linesDrawn(edited).filter((line) => !usual.includes(line));
  return lines.map((line) => lineName(line).toLowerCase()).join();
}

const slowdown = (original: Flown, edited: Flown): number =>
  Math.round(100 * (frameTime(edited.game) / frameTime(original.game) - 1));

export const everyDetail: Experiment = {
  id: 'every-detail',
  title: 'Draw every detail',
  question:
    'Each line has a distance beyond which it is not worth drawing. Drop that test, and look across the lake towards the bridge. What has the pilot been missing, and what does it cost?',
  patches: { placeEnd: [[/ *\/\/ An end that is too far off[\s\S]*?'lineTooFar';\n/, '']] },
  scenario: { seed: 1, steps: [{ frames: 10, passes: 60, set: midAir({ x: 20000, y: 2000, z: 16000 }) }] },
  frame: 9,
  readings: (flown) => [
    { name: 'Lines drawn', value: linesDrawn(flown).length },
    { name: 'Frame time', value: `about ${Math.round(frameTime(flown.game))} ms` },
  ],
  why: (original, edited) =>
    `A river, and more of the bridge. But a distant line costs as much to transform and project as a near one, so for that little scribble this frame takes about ${slowdown(original, edited)}% longer.`,
  check: (original, edited) => ({
    'the river appears': extras(original, edited).includes('river'),
    'there is more of the bridge': extras(original, edited).includes('bridge'),
    'the game slows down': slowdown(original, edited) > 10,
  }),
};
