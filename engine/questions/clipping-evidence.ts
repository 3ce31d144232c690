// Why a listed line puts nothing in the window. The clipper's own working would prove little to a reader, so this
// shows plain geometry, and turns to that working only when it has lost a line that geometry would have drawn.

import type { Course, LineEnd } from '../game/index.ts';
import { VIEW } from '../game/index.ts';
import type { Call } from '../trace/index.ts';
import { callsNamed } from '../trace/index.ts';
import { type Comparison, compare, type Evidence, overflowOf } from './comparisons.ts';

interface End extends LineEnd {
  readonly name: 'start' | 'end';
}

const EDGES = [
  { axis: 'x', name: 'left', way: -1, where: 'left of' },
  { axis: 'x', name: 'right', way: 1, where: 'right of' },
  { axis: 'y', name: 'bottom', way: -1, where: 'below' },
  { axis: 'y', name: 'top', way: 1, where: 'above' },
] as const;

type Edge = (typeof EDGES)[number];

const UNITS = { x: 'Column', y: 'Row' } as const;

function isBeyond({ name, way }: Edge, value: number): boolean {
  return (value - VIEW[name]) * way > 0;
}

function beyond({ axis, name, way }: Edge, place: string, value: number): Comparison {
  return compare(`${UNITS[axis]} ${place}`, value, way < 0 ? '<' : '>', VIEW[name], `the ${name} edge`);
}

function bothBeyondOneEdge(ends: readonly End[]): Evidence | undefined {
  const edge = EDGES.find((each) => ends.every((end) => isBeyond(each, end[each.axis])));
  return (
    edge && {
      reasoning: `Both ends are ${edge.where} the window.`,
      comparisons: ends.map((end) => beyond(edge, `of its ${end.name}`, end[edge.axis])),
    }
  );
}

function leadsAway(from: End, behind: End): Evidence | undefined {
  const edge = EDGES.find(
    (each) => isBeyond(each, from[each.axis]) && (from[each.axis] - behind[each.axis]) * each.way >= 0,
  );
  if (!edge) return undefined;
  const { axis, way, where } = edge;
  const label = `${UNITS[axis]} of its ${behind.name}`;
  return {
    reasoning: `It sets off ${where} the window, and gets no nearer.`,
    comparisons: [
      beyond(edge, `of its ${from.name}`, from[axis]),
      compare(label, behind[axis], way < 0 ? '≥' : '≤', from[axis], `its ${from.name}’s`),
    ],
  };
}

/** A straight line that is above the window at both its sides is above it all the way across, and likewise below. */
function passesBy(start: End, end: End): Evidence | undefined {
  if (start.x === end.x) return undefined;
  const sides = ['left', 'right'] as const;
  const rows = sides.map(
    (side) => start.y + ((VIEW[side] - start.x) * (end.y - start.y)) / (end.x - start.x),
  );
  const edge = EDGES.find((each) => each.axis === 'y' && rows.every((row) => isBeyond(each, row)));
  if (!edge) return undefined;
  const outwards = edge.way < 0 ? Math.floor : Math.ceil;
  return {
    reasoning: `It passes ${edge.where} the window, all the way across.`,
    comparisons: sides.map((side, index) => beyond(edge, `at the window’s ${side}`, outwards(rows[index]))),
  };
}

function tooLong(start: End, end: End): Evidence | undefined {
  const comparisons = (['x', 'y'] as const).flatMap((axis) =>
    overflowOf(`${UNITS[axis]}s from start to end`, end[axis] - start[axis]),
  );
  if (comparisons.length === 0) return undefined;
  return { reasoning: 'Its length overflows 16 bits, which sends the clipper the wrong way.', comparisons };
}

function slidPast(call: Call): Evidence | undefined {
  const [slide] = callsNamed(call, 'slideToDiagonal');
  if (!slide?.parent) return undefined;
  const [anchor, { dx, dy, left, down }] = slide.parent.args as [LineEnd, Course];
  const [axis, isBackwards] = dx >= dy ? (['x', left] as const) : (['y', down] as const);
  const reached = anchor[axis] + (isBackwards ? -1 : 1) * (slide.result as number);
  const edge = EDGES.find((each) => each.axis === axis && isBeyond(each, reached));
  return (
    edge && {
      reasoning: 'An exact line would touch the window, but the clipper’s rougher sums miss it.',
      comparisons: [beyond(edge, 'that the clipper slid to', reached)],
    }
  );
}

/** `call` is a call of DrawClippedLine that drew nothing. `depthOf` gives the z of one of its ends. */
export function clippingEvidence(call: Call, depthOf: (end: End['name']) => number): Evidence {
  const start: End = { ...(call.args[0] as LineEnd), name: 'start' };
  const end: End = { ...(call.args[1] as LineEnd), name: 'end' };
  const behind = [end, start].find((each) => each.behind);
  const from = behind === end ? start : end;
  const { reasoning = '', comparisons = [] } =
    (behind ? leadsAway(from, behind) : bothBeyondOneEdge([start, end])) ??
    passesBy(start, end) ??
    tooLong(start, end) ??
    slidPast(call) ??
    {};
  if (!behind) return { call, reasoning, comparisons };
  return {
    call,
    reasoning: `Its ${behind.name} is behind the pilot, and lands on the wrong side, so the line runs away from it. ${reasoning}`,
    comparisons: [
      { label: `Feet behind the pilot, at its ${behind.name}`, value: -depthOf(behind.name) },
      ...comparisons,
    ],
  };
}
