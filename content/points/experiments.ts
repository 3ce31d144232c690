import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { TOWER_TOP } from '../../components/figures/points/experiments/tower.ts';
import { FIRST_FRAME, LAST_FRAME } from '../../components/figures/shared/bridge-shot.ts';
import { formatFeet } from '../../components/kit/format.ts';
import { ring, type ShapeList } from '../../components/kit/views/shapes.ts';
import { SHOT_FLIGHT } from '../../components/scenarios/points-shot.ts';
import { readPoint, STRAIGHT_AHEAD } from '../../engine/game/index.ts';
import { strokesAt } from '../../engine/questions/index.ts';
import { lineName } from '../../engine/world/index.ts';

function ringTower({ game, isEdited }: Flown): ShapeList {
  const style = { tone: isEdited ? 'orange' : 'blue', label: 'top of the tower', side: 'above' } as const;
  return [ring(readPoint(game, TOWER_TOP), style)];
}

function pixelsFromCentre({ game }: Flown): number {
  const { x, y } = readPoint(game, TOWER_TOP);
  return Math.hypot(x - STRAIGHT_AHEAD.x, y - STRAIGHT_AHEAD.y);
}

export const projectTwice: Experiment = {
  id: 'project-twice',
  title: 'Project shared corners again',
  question:
    'One line of code stops a point from being projected twice. Take it out, so that each line projects both its ends, whatever they hold. What becomes of the bridge?',
  patches: { projectPoint: [[/ *if \(game\.pointStatus\[point\] & PointStatus\.projected\) return;\n/, '']] },
  scenario: SHOT_FLIGHT,
  frame: 40,
  highlights: [],
  shapes: ringTower,
  why: () =>
    'It collapses. The second line to reach a corner mistakes its few dozen pixels for a few dozen feet, at a distance of thousands. So every shared corner lands almost straight ahead.',
  check: (original, edited) => ({
    'the tower’s top lands almost straight ahead': pixelsFromCentre(edited) < 25,
    'it belongs far from there': pixelsFromCentre(original) > 50,
  }),
};

function showsTree({ timeline, frame }: Flown): boolean {
  return strokesAt(timeline, frame).some(({ line }) => lineName(line) === 'Tree');
}

function hasTowerMoved({ timeline, game }: Flown): boolean {
  const [then, now] = [timeline.stateAt(FIRST_FRAME), game].map((each) => readPoint(each, TOWER_TOP));
  return then.x !== now.x || then.y !== now.y || then.z !== now.z;
}

export const neverClear: Experiment = {
  id: 'never-clear-status',
  title: 'Never clear pointStatus',
  question:
    'A point’s status says that it has been worked out already. Never clear it, and fly towards the bridge. What will the pilot see?',
  patches: { forgetPoint: [['game.pointStatus[point] = 0;', '// Remember it for ever.']] },
  scenario: SHOT_FLIGHT,
  frame: LAST_FRAME,
  highlights: [],
  shapes: ringTower,
  readings: ({ game }) => [{ name: 'The tower is ahead by', value: formatFeet(game.point.z[TOWER_TOP]) }],
  why: (original, edited) =>
    `Scraps of old pictures, frozen to the glass. Each point keeps the first answer that it was ever given. The tree is the one by the runway, where the game began, and the tower has not moved although the plane has come ${formatFeet(edited.game.point.z[TOWER_TOP] - original.game.point.z[TOWER_TOP])} closer.`,
  check: (original, edited) => ({
    'the tower has not moved since the flight began': !hasTowerMoved(edited),
    'the tree by the runway is on the screen': showsTree(edited) && !showsTree(original),
    'the tower should have moved': hasTowerMoved(original),
    'the plane has flown just as far': edited.game.plane.z === original.game.plane.z,
  }),
};
