import { max } from 'd3-array';
import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { UNDER_THE_BRIDGE } from '../../components/scenarios/machine-bridge.ts';
import { strokesAt } from '../../engine/questions/index.ts';

/** How far, in pixels, the edit has moved the end of any line that is in front of the pilot and near the view. */
function furthestMoved(original: Flown, edited: Flown): number {
  const moved = strokesAt(edited.timeline, edited.frame);
  const distances = strokesAt(original.timeline, original.frame).flatMap(({ line, ends }) => {
    const other = moved.find((each) => each.line === line);
    if (!other || line === 0) return [];
    return ends.flatMap(({ x, y, behind }, end) =>
      behind || Math.abs(x) > 160 ? [] : Math.hypot(x - other.ends[end].x, y - other.ends[end].y),
    );
  });
  return max(distances) ?? 0;
}

export const dropTheCarry: Experiment = {
  id: 'drop-the-carry',
  title: 'Drop the carry',
  question:
    'Each corner of the bridge is found by adding two-byte numbers of feet. Make the classic slip: add the low bytes, add the high bytes, and lose the carry between them. It is only one bit. How bad can it be?',
  patches: {
    addTempToPoint: [
      [
        /const x = [\s\S]*?vector\.z;/,
        `const add = (a: number, b: number) => (a & ~255) + (b & ~255) + ((a + b) & 255);
  const x = add(point.x[from], vector.x);
  const y = add(point.y[from], vector.y);
  const z = add(point.z[from], vector.z);`,
      ],
    ],
  },
  scenario: UNDER_THE_BRIDGE,
  frame: 84,
  highlights: [],
  why: (original, edited) =>
    `That bit is worth 256 feet, which is more than the height of the towers. Each sum that should have carried falls short by that much, and corners that hang from it add slips of their own. One has moved by ${Math.round(furthestMoved(original, edited))} pixels.`,
  check: (original, edited) => ({ 'a corner is far out of place': furthestMoved(original, edited) > 30 }),
};
