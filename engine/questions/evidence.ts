// For each verdict: where in the recorded calls to find the test that failed, and the values that it compared.
// Whatever a call did not record is asked of the game's own functions, so that no rule is written twice.

import {
  ALIEN_COUNT,
  CELL,
  checkLineDistance,
  isEmpty,
  OBJECT_COUNT,
  ObjectId,
  ObjectStatus,
  Point,
  PointStatus,
  plus,
  RELATED_POINTS_SEARCH_LIMIT,
  readPoint,
  setPointCoords,
  slotOf,
  Theme,
  type Vector,
  writePoint,
  ZERO,
} from '../game/index.ts';
import type { CallName } from '../replay/index.ts';
import { forEachPixel } from '../replay/index.ts';
import type { Call } from '../trace/index.ts';
import { callsNamed, cellBefore, stateBefore, type Trace } from '../trace/index.ts';
import { AXES } from '../world/index.ts';
import { clippingEvidence } from './clipping-evidence.ts';
import { type Comparison, compare, type Evidence, FROM_PILOT, overflowOf } from './comparisons.ts';
import type { Ruling } from './judge.ts';
import type { Verdict } from './verdict-names.ts';

type Finder = (trace: Trace, ruling: Ruling, line: number) => Evidence;

const COMPASS = [
  ['east', 'west'],
  ['up', 'down'],
  ['north', 'south'],
];

function lastFailed(scope: Call | undefined, name: CallName, failure: unknown): Call | undefined {
  return callsNamed(scope, name).findLast(({ result }) => result === failure);
}

function numberBefore(trace: Trace, call: Call | undefined, field: string, index?: number): number {
  return cellBefore(trace, call as Call, { field, index }) as number;
}

function outOfRange(label: string, distance: number, cells: number): Comparison {
  return compare(label, Math.abs(distance), distance < 0 ? '>' : '≥', CELL * cells, 'its range');
}

const objectRange: Finder = (_, { objectCall, object, verdict }) => {
  const tests = callsNamed(objectCall, 'isObjectInRange');
  const comparisons = tests.map(({ children }, place) => {
    const [difference, cells] = children[children.length - 1].args as number[];
    const target = verdict === 'objectTooFar' ? `object ${object}` : `place ${place + 1}`;
    return outOfRange(
      `Feet ${COMPASS[children.length - 1][Number(difference < 0)]} to ${target}`,
      difference,
      cells,
    );
  });
  if (object === ObjectId.dormantAlien && tests.length < ALIEN_COUNT)
    comparisons.unshift({
      label: 'Aliens that have woken and left their places',
      value: ALIEN_COUNT - tests.length,
    });
  return { call: tests.at(-1)?.children.at(-1) ?? objectCall, comparisons };
};

function lineRange(scope: Call | undefined, target: string): Evidence {
  const call = lastFailed(scope, 'CheckLineDistance', false);
  if (!call) return { call: scope, comparisons: [] };
  const [point, cells] = call.args as [Vector, number];
  const comparisons = AXES.filter((axis) => !checkLineDistance({ ...ZERO, [axis]: point[axis] }, cells)).map(
    (axis) => outOfRange(`${target}, feet ${FROM_PILOT[axis][Number(point[axis] < 0)]}`, point[axis], cells),
  );
  return { call, comparisons };
}

const sumOverflow: Finder = (trace, ruling) => {
  const scope = ruling.objectCall ?? ruling.call;
  const call = lastFailed(scope, 'AddTempToPoint', true);
  if (!call) return { call: scope, comparisons: [] };
  const [vector, from, to] = call.args as [Vector, number, number];
  const sum = plus(readPoint(stateBefore(trace, call), from), vector);
  return {
    call,
    comparisons: AXES.flatMap((axis) => overflowOf(`Point ${to}, feet ${FROM_PILOT[axis][0]}`, sum[axis])),
  };
};

/** One coordinate at a time cannot overflow, so rotating each alone gives the terms that were added up. */
const anchorOverflow: Finder = (trace, { objectCall, object }) => {
  const [call] = callsNamed(objectCall, 'SetPointCoords');
  const game = stateBefore(trace, call);
  const way = readPoint(game, call.args[0] as number);
  const [x, y, z] = AXES.map((axis) => {
    writePoint(game, Point.scratch, { ...ZERO, [axis]: way[axis] });
    return setPointCoords(game, Point.scratch, game.matrix1).vector;
  });
  const overflows = (sum: Vector, when: string): Comparison[] =>
    AXES.flatMap((axis) => overflowOf(`Object ${object}, feet ${FROM_PILOT[axis][0]}${when}`, sum[axis]));
  const whole = overflows(plus(plus(z, y), x), '');
  return {
    call,
    comparisons: whole.length > 0 ? whole : overflows(plus(z, y), ', part way through the sum'),
  };
};

function capacity(test: CallName, label: string): Finder {
  return (_, ruling) => {
    const call = lastFailed(ruling.call, test, false);
    const [value, limit] = (call?.args ?? []) as number[];
    return { call, comparisons: [compare(label, value, '≥', limit, 'all that it holds')] };
  };
}

/** ProjectPoint compares the very numbers that it then divides: first those for x, and then those for y. */
function wedge(axis: 'x' | 'y'): Finder {
  return (trace, ruling) => {
    const [call] = callsNamed(ruling.call, 'checkWedge');
    const comparisons = callsNamed(ruling.call, 'ProjectPoint').map(({ args: [id] }, end): Comparison => {
      const status = call.args[end] as number;
      const side = FROM_PILOT[axis][status & (axis === 'x' ? PointStatus.left : PointStatus.below) ? 1 : 0];
      const projection = trace.calls.findLast(
        ({ name, args, order, children }) =>
          name === 'ProjectPoint' && args[0] === id && order < call.order && children.length > 0,
      );
      if (!projection)
        return { label: `Point ${id}, flags left by an earlier frame that say “far ${side}”`, value: status };
      const [distance, depth] = callsNamed(projection, 'DivideScaled')[AXES.indexOf(axis)].args as number[];
      const way = FROM_PILOT.z[Number(numberBefore(trace, projection, 'zPoint', id as number) < 0)];
      return compare(
        `Point ${id}, feet ${side}${axis === 'y' ? ', doubled' : ''}`,
        distance,
        '≥',
        depth,
        `its distance ${way}`,
      );
    });
    return { call, comparisons };
  };
}

const outsideWindow: Finder = (trace, ruling, line) => {
  const { lineStartPointId, lineEndPointId } = trace.start.world;
  const halves = callsNamed(ruling.call, 'DrawClippedLine').map((call) => {
    const [start, end] =
      call.parent?.name === 'DrawHalfHorizon'
        ? [Point.horizonCentre, Point.horizonRight]
        : [lineStartPointId[line], lineEndPointId[line]];
    return clippingEvidence(call, (name) => numberBefore(trace, call, 'zPoint', { start, end }[name]));
  });
  if (halves.length === 1) return halves[0];
  const names = ['Right half', 'Left half'];
  return {
    call: halves[1].call,
    reasoning: halves.map(({ reasoning }, half) => `${names[half]}: ${reasoning}`).join(' '),
    comparisons: halves.flatMap(({ comparisons }, half) =>
      comparisons.map((each) => ({ ...each, label: `${names[half]}: ${each.label}` })),
    ),
  };
};

const inQueue: Finder = ({ root, end }, { verdict }, line) => {
  const ahead = { label: 'Lines ahead of it in the queue', value: end.linesToHide.indexOf(line) };
  const related = compare(
    'Entries in relatedPoints',
    end.relatedPoints.length,
    '≥',
    RELATED_POINTS_SEARCH_LIMIT,
    'where the search stops',
  );
  return {
    call: callsNamed(root, 'examineHiddenLines')[0],
    comparisons: verdict === 'waiting' ? [ahead] : [related, ahead],
  };
};

const noAlien: Finder = (trace, { objectCall: call, object = 0 }) => {
  const because = (reasoning: string, comparison: Comparison): Evidence => ({
    call,
    reasoning,
    comparisons: [comparison],
  });
  if (object === ObjectId.dormantAlien) {
    const status = numberBefore(trace, call, 'themeStatus');
    return because(
      'The aliens have not all arrived, so none is wearing this shape.',
      compare('themeStatus', status, '>', Theme.underWay, 'its value once they have'),
    );
  }
  const alien = numberBefore(trace, call, 'alienSlot', slotOf(object));
  if (isEmpty(alien))
    return because(
      'No alien is wearing this shape: its slot is empty.',
      compare('Number in its slot', alien, '>', ALIEN_COUNT - 1, 'the last alien'),
    );
  const field = numberBefore(trace, call, 'alienObjectId', alien);
  return because(
    'The alien that wore this shape has been shot, and has no field.',
    compare(`Field of alien ${alien}`, field, '>', OBJECT_COUNT - 1, 'the last object'),
  );
};

const wiped: Finder = ({ root }, { strokes = [] }) => {
  const rows: number[] = [];
  for (const stroke of strokes) forEachPixel(stroke, (_, y) => rows.push(y));
  const [lowest, highest] = [Math.min(...rows), Math.max(...rows)];
  const call = callsNamed(root, 'wipeRows').find(
    ({ args }) => lowest >= Number(args[0]) && highest <= Number(args[1]),
  );
  if (!call) return { comparisons: [] };
  const [bottom, top] = call.args as number[];
  return {
    call,
    comparisons: [
      compare('Its lowest row', lowest, '≥', bottom, 'the lowest cleared'),
      compare('Its highest row', highest, '≤', top, 'the highest cleared'),
    ],
  };
};

export const FINDERS: Partial<Record<Verdict, Finder>> = {
  waiting: inQueue,
  searchStopped: inQueue,
  noAlien,
  objectTooFar: objectRange,
  noGroupMemberNear: objectRange,
  anchorOverflow,
  runwayOverflow: sumOverflow,
  objectHidden: sumOverflow,
  pointOverflow: sumOverflow,
  relatedPointsFull: capacity('hasRoomForRelatedPoint', 'Entries in relatedPoints'),
  bufferFull: capacity('hasRoomForStroke', 'Lines in the line buffer'),
  lineTooFar: (_, { call }) => lineRange(call, 'One end'),
  dashesTooFar: (_, { objectCall }) => lineRange(objectCall, 'One corner'),
  offToTheSide: wedge('x'),
  aboveOrBelow: wedge('y'),
  clippedAway: outsideWindow,
  wiped,

  noBullet: (trace, { call, object = 0 }) => {
    const status = numberBefore(trace, call, 'objectStatus', object);
    return {
      call,
      comparisons: [
        compare(`Status of object ${object}`, status, '<', ObjectStatus.visible, 'the flag for “in range”'),
      ],
    };
  },
  behind: (_, ruling) => {
    const [call] = callsNamed(ruling.call, 'areBothBehind');
    const comparisons = ['start', 'end'].map((end, index) => ({
      label: `Feet behind the pilot, at its ${end}`,
      value: -Number(call.args[index]),
    }));
    return { call, comparisons };
  },
};
