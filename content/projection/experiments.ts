import { extent, max } from 'd3-array';
import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { formatCount } from '../../components/kit/format.ts';
import { OPENING_FLIGHT } from '../../components/scenarios/home-town.ts';
import { isInView } from '../../engine/game/index.ts';
import { strokesAt } from '../../engine/questions/index.ts';

/** For each end of a line of scenery that is in view, how many pixels the edit moved it. */
function shifts(original: Flown, edited: Flown): number[] {
  const [before, after] = [original, edited].map(({ timeline, frame }) =>
    strokesAt(timeline, frame).filter(({ stroke }) => !stroke.horizon),
  );
  return before.flatMap(({ line, ends }) => {
    const moved = after.find((other) => other.line === line)?.ends ?? [];
    return moved.flatMap(({ x, y }, end) =>
      isInView(ends[end]) ? Math.max(Math.abs(x - ends[end].x), Math.abs(y - ends[end].y)) : [],
    );
  });
}

/** How many columns lie between the outermost ends of half the horizon, or of all the other lines. */
function widthOf({ timeline, frame }: Flown, horizon: boolean): number {
  const lines = strokesAt(timeline, frame).filter(({ stroke }) => stroke.horizon === horizon);
  const [left = 0, right = 0] = extent(
    lines.flatMap(({ ends }) => ends),
    ({ x }) => x,
  );
  return right - left;
}

export const dropTheNudge: Experiment = {
  id: 'drop-the-nudge',
  title: 'Drop the correction',
  question:
    'Every division ends with a small correction, for the bits of the distance that the table ignores. Take it out. How bad will the town look?',
  patches: { divideScaled: [[/second - excessFromLowByte\(.*\);/, 'second;']] },
  scenario: OPENING_FLIGHT,
  frame: 80,
  why: (original, edited) => {
    const all = shifts(original, edited);
    return `You would never know. Of ${all.length} ends of lines in view, ${all.filter(Boolean).length} have moved, and none by more than ${formatCount(max(all) ?? 0, 'pixel')}. The pixels that differ are coloured. Every division in the game pays for that much polish.`;
  },
  check: (original, edited) => ({
    'some ends move, by one pixel': max(shifts(original, edited)) === 1,
    'most do not': 4 * shifts(original, edited).filter(Boolean).length < shifts(original, edited).length,
  }),
};

export const wideAngle: Experiment = {
  id: 'wide-angle',
  title: 'Fit a wide-angle lens',
  question:
    'Divide by twice the distance, and everything should shrink to half its size, as through a wide-angle lens. One thing will look wrong. Which?',
  patches: {
    projectPoint: [
      [
        'divideScaled(across, depth), divideScaled(up, depth)',
        'divideScaled(across, 2 * depth), divideScaled(up, 2 * depth)',
      ],
    ],
  },
  scenario: OPENING_FLIGHT,
  frame: 80,
  highlights: [],
  why: () =>
    'The horizon has ends! It is only a stick, held out in front of the pilot, and made long enough to cross the view that the game was built with.',
  check: (original, edited) => ({
    'the town is half the size': Math.abs(widthOf(edited, false) - widthOf(original, false) / 2) < 8,
    'the horizon no longer crosses the view': 2 * widthOf(edited, true) < 140,
    'the original’s does': 2 * widthOf(original, true) > 152,
  }),
};
