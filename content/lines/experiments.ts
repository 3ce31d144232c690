import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import type { Reading } from '../../components/kit/views/Readout.tsx';
import { BRIDGE_FLIGHT } from '../../components/scenarios/lines-bridge.ts';
import { LINES_PER_PASS } from '../../engine/game/index.ts';
import { strokesAt } from '../../engine/questions/index.ts';
import { featureOfLine, lineName } from '../../engine/world/index.ts';

function linesDrawn({ timeline, frame }: Flown): number[] {
  return [...new Set(strokesAt(timeline, frame).map(({ line }) => line))];
}

function onlyIn(flown: Flown, other: Flown): number[] {
  const others = linesDrawn(other);
  return linesDrawn(flown).filter((line) => !others.includes(line));
}

function queueLength({ timeline, frame }: Flown): number {
  return timeline.stateBefore(frame).linesToHide.length;
}

function counts(flown: Flown): Reading[] {
  return [
    { name: 'Lines drawn', value: linesDrawn(flown).length },
    { name: 'On the shortlist', value: flown.game.linesToShow.length },
  ];
}

export const wholeQueue: Experiment = {
  id: 'whole-queue',
  title: 'Test the whole queue every frame',
  question:
    'Aviator checks only three of its out-of-sight lines in a frame. Check them all, so that nothing is ever late. How much better does the picture get?',
  patches: {
    examineHiddenLines: [
      [
        /for \(let pass[\s\S]*\n {2}}/,
        'for (let left = game.linesToHide.length; left > 0; left--) processLinesToHide(game);',
      ],
    ],
  },
  scenario: BRIDGE_FLIGHT,
  frame: 138,
  readings: counts,
  why: (original, edited) =>
    `Hardly at all. It takes about ${queueLength(edited)} checks in place of ${LINES_PER_PASS}, and gains ${onlyIn(edited, original).length} edges of a distant field. This is one of the few moments in the flight when it gains anything.`,
  check: (original, edited) => {
    const gains = Array.from({ length: 23 }, (_, index) => 10 * (index + 1)).map(
      (frame) => onlyIn({ ...edited, frame }, { ...original, frame }).length,
    );
    return {
      'it gains two edges of a field':
        String(onlyIn(edited, original).map((line) => featureOfLine(line)?.kind)) === 'field,field',
      'it loses nothing': onlyIn(original, edited).length === 0,
      'it seldom gains anything': gains.filter(Boolean).length < gains.length / 4,
    };
  },
};

export const narrowFrustum: Experiment = {
  id: 'narrow-frustum',
  title: 'Narrow the frustum to the window',
  question:
    'Aviator keeps working on lines that are well outside the window. Save that effort: cull a line as soon as it is off the side of the screen. Then turn towards the bridge. What will the pilot see?',
  patches: { projectPoint: [['across >= depth', 'across * 3.3 >= depth']] },
  scenario: BRIDGE_FLIGHT,
  frame: 70,
  readings: counts,
  why: (original, edited) =>
    `The bridge is missing: ${onlyIn(original, edited).length} of the picture’s ${linesDrawn(original).length} lines have gone. They were outside the window when they were last checked, and must now go all the way round the queue. The wide frustum is what hides the queue from the pilot.`,
  check: (original, edited) => {
    const lost = onlyIn(original, edited);
    return {
      'the bridge is missing': !linesDrawn(edited).some((line) => lineName(line) === 'Bridge'),
      'the missing lines are in the queue': lost.every((line) => edited.game.linesToHide.includes(line)),
    };
  },
};
