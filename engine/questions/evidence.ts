// For each verdict: where in the recorded calls to find the test that failed, and the values that it compared.

import type { Pixel } from '../game/drawing/screen.ts';
import { VIEW } from '../game/drawing/screen.ts';
import { ObjectId } from '../game/ids.ts';
import { AXES, type Axis, plus, type Vector } from '../game/maths/vector.ts';
import { RELATED_POINTS_SEARCH_LIMIT } from '../game/parts/showing.ts';
import { CELL } from '../game/tables.ts';
import { slotOf } from '../game/theme/slots.ts';
import { ObjectStatus } from '../game/visibility/objects.ts';
import type { CallName } from '../replay/call-names.ts';
import type { Call } from '../trace/recorder.ts';
import { callsNamed, cellBefore, type Trace } from '../trace/trace.ts';
import type { Ruling } from './judge.ts';
import type { Verdict } from './verdict-names.ts';

/** A true statement, such as "feet east to object 3: 32,418 ≥ 32,000". */
export interface Comparison {
  readonly label: string;
  readonly value: number;
  readonly relation: '<' | '≤' | '=' | '≥' | '>';
  readonly limit: number;
}

interface Evidence {
  readonly call?: Call;
  readonly comparisons: readonly Comparison[];
}

type Finder = (trace: Trace, ruling: Ruling, line: number) => Evidence;

const COMPASS = ['east', 'up', 'north'];
const FROM_PILOT = { x: 'to the right', y: 'above', z: 'ahead' } as const;
const BIGGEST = 32767;

function lastFailed(scope: Call | undefined, name: CallName, failure: unknown): Call | undefined {
  return callsNamed(scope, name).findLast(({ result }) => result === failure);
}

function numberBefore(trace: Trace, call: Call | undefined, field: string, index?: number): number {
  return cellBefore(trace, call as Call, { field, index }) as number;
}

function pointBefore(trace: Trace, call: Call, id: number): Vector {
  const [x, y, z] = ['xPoint', 'yPoint', 'zPoint'].map((field) => numberBefore(trace, call, field, id));
  return { x, y, z };
}

/** The comparison with whichever end of a range the value is beyond, or none if it is inside. */
function beyond(label: string, value: number, least: number, greatest: number): Comparison[] {
  if (value < least) return [{ label, value, relation: '<', limit: least }];
  return value > greatest ? [{ label, value, relation: '>', limit: greatest }] : [];
}

function outsideCube(label: string, value: number, cells: number): Comparison {
  return { label, value, relation: value < 0 ? '<' : '≥', limit: (value < 0 ? -CELL : CELL) * cells };
}

const objectRange: Finder = (_, { objectCall, object }) => {
  const tests = callsNamed(objectCall, 'isObjectInRange');
  const comparisons = tests.map(({ children }, place) => {
    const [difference, cells] = children[children.length - 1].args as number[];
    const target = tests.length > 1 ? `place ${place + 1}` : `object ${object}`;
    return outsideCube(`feet ${COMPASS[children.length - 1]} to ${target}`, difference, cells);
  });
  return { call: tests.at(-1)?.children.at(-1) ?? objectCall, comparisons };
};

function lineRange(scope: Call | undefined): Evidence {
  const call = lastFailed(scope, 'CheckLineDistance', false);
  const [point, cells] = (call?.args ?? []) as [Vector, number];
  const isOutside = (axis: Axis): boolean => point[axis] < -CELL * cells || point[axis] >= CELL * cells;
  const axes = call ? AXES.filter(isOutside) : [];
  return {
    call,
    comparisons: axes.map((axis) => outsideCube(`feet ${FROM_PILOT[axis]}`, point[axis], cells)),
  };
}

const sumOverflow: Finder = (trace, ruling) => {
  const call = lastFailed(ruling.objectCall ?? ruling.call, 'AddTempToPoint', true);
  if (!call) return { call: ruling.call, comparisons: [] };
  const [vector, from, to] = call.args as [Vector, number, number];
  const sum = plus(pointBefore(trace, call, from), vector);
  return {
    call,
    comparisons: AXES.flatMap((axis) => beyond(`${axis} of point ${to}`, sum[axis], -BIGGEST - 1, BIGGEST)),
  };
};

function capacity(test: CallName, label: string): Finder {
  return (_, ruling) => {
    const call = lastFailed(ruling.call, test, false);
    const [value, limit] = (call?.args ?? []) as number[];
    return { call, comparisons: [{ label, value, relation: '≥', limit }] };
  };
}

/** The wedge is judged on coordinates that projection has overwritten, so they are read from before it did. */
function wedge(axis: 'x' | 'y'): Finder {
  return (trace, { call }) => {
    const comparisons = callsNamed(call, 'ProjectPoint').flatMap(({ args: [id] }): Comparison[] => {
      const projection = trace.calls.find(
        (other) =>
          other.name === 'ProjectPoint' && other.args[0] === id && other.writesAfter > other.writesBefore,
      );
      if (!projection) return [];
      const point = pointBefore(trace, projection, id as number);
      const label = `${axis === 'x' ? '|x|' : '2 × |y|'} of point ${id}, against |z|`;
      return [
        {
          label,
          value: Math.abs(point[axis]) * (axis === 'x' ? 1 : 2),
          relation: '≥',
          limit: Math.abs(point.z),
        },
      ];
    });
    return { call: callsNamed(call, 'checkWedge')[0], comparisons };
  };
}

const outsideWindow: Finder = (_, ruling) => {
  const call = callsNamed(ruling.call, 'DrawClippedLine').at(-1);
  const comparisons = ['start', 'end'].flatMap((end, index) => {
    const { x, y } = (call as Call).args[index] as Pixel;
    return [
      ...beyond(`column of the ${end}`, x, VIEW.left, VIEW.right),
      ...beyond(`row of the ${end}`, y, VIEW.bottom, VIEW.top),
    ];
  });
  return { call, comparisons };
};

const inQueue: Finder = ({ root, end }, { verdict }, line) => {
  const ahead: Comparison = {
    label: 'lines ahead of it in the queue',
    value: end.linesToHide.indexOf(line),
    relation: '≥',
    limit: 0,
  };
  const related: Comparison = {
    label: 'entries in relatedPoints',
    value: end.relatedPoints.length,
    relation: '≥',
    limit: RELATED_POINTS_SEARCH_LIMIT,
  };
  return {
    call: root.children.find(({ part }) => part === 12),
    comparisons: verdict === 'waiting' ? [ahead] : [related, ahead],
  };
};

export const FINDERS: Partial<Record<Verdict, Finder>> = {
  waiting: inQueue,
  searchStopped: inQueue,
  objectTooFar: objectRange,
  noGroupMemberNear: objectRange,
  runwayOverflow: sumOverflow,
  objectHidden: sumOverflow,
  pointOverflow: sumOverflow,
  relatedPointsFull: capacity('hasRoomForRelatedPoint', 'entries in relatedPoints'),
  bufferFull: capacity('hasRoomForStroke', 'strokes in the line buffer'),
  lineTooFar: (_, { call }) => lineRange(call),
  dashesTooFar: ({ calls }, { call }) =>
    lineRange(calls.slice(0, (call as Call).order + 3).findLast(({ name }) => name === 'buildRunway')),
  offToTheSide: wedge('x'),
  aboveOrBelow: wedge('y'),
  clippedAway: outsideWindow,

  noAlien: (trace, { objectCall, object = 0 }) => {
    const themeStatus = numberBefore(trace, objectCall, 'themeStatus');
    const alien = numberBefore(trace, objectCall, 'alienSlot', slotOf(object));
    const field = numberBefore(trace, objectCall, 'alienObjectId', alien);
    let comparison: Comparison = {
      label: `alienSlot for object ${object}`,
      value: alien,
      relation: '≥',
      limit: 128,
    };
    if (object === ObjectId.dormantAlien)
      comparison = { label: 'themeStatus', value: themeStatus, relation: '>', limit: 0 };
    else if (field !== undefined)
      comparison = { ...comparison, label: `alienObjectId of alien ${alien}`, value: field };
    return { call: objectCall, comparisons: [comparison] };
  },
  anchorOverflow: (trace, { objectCall, object }) => {
    const [call] = callsNamed(objectCall, 'SetPointCoords');
    const { x, y, z } = pointBefore(trace, call, call.args[0] as number);
    const value = Math.round(Math.hypot(x, y, z));
    return { call, comparisons: beyond(`feet in a straight line to object ${object}`, value, 0, BIGGEST) };
  },
  noBullet: (trace, { call, object = 0 }) => {
    const value = numberBefore(trace, call, 'objectStatus', object);
    return {
      call,
      comparisons: [
        { label: `objectStatus of object ${object}`, value, relation: '<', limit: ObjectStatus.visible },
      ],
    };
  },
  behind: (_, ruling) => {
    const [call] = callsNamed(ruling.call, 'areBothBehind');
    return {
      call,
      comparisons: ['start', 'end'].flatMap((end, index) =>
        beyond(`z of the ${end}`, call.args[index] as number, 0, Infinity),
      ),
    };
  },
  wiped: ({ root }, { strokes = [] }) => {
    const { y } = strokes[0];
    const call = callsNamed(root, 'wipeRows').find(
      ({ args }) => y >= Number(args[0]) && y <= Number(args[1]),
    );
    const [bottom, top] = (call as Call).args as number[];
    const label = 'row of its first pixel';
    return {
      call,
      comparisons: [
        { label, value: y, relation: '≥', limit: bottom },
        { label, value: y, relation: '≤', limit: top },
      ],
    };
  },
};
