// The picture of each of FireGuns' steps, along the world's axes and with the pilot at the origin.

import { LEFT_TAIL_START, readObject, readPoint } from '../../../engine/game/index.ts';
import { pointOffset } from '../../../engine/world/index.ts';
import { formatVector } from '../../kit/format.ts';
import type { Tone } from '../../kit/tone.ts';
import { between, lengthOf, minus, ORIGIN, type Vec } from '../../kit/vec.ts';
import { arrow, dot, note, ring, type Shape, type ShapeList, type Style } from '../../kit/views/shapes.ts';
import { FIRING_PLACE, type FiringStep, StepIndex } from './experiments/aimed-shot.ts';
import { ENDS, TEMPORARY, trailShapes, VELOCITY } from './trails.ts';

export interface SpawnPicture {
  readonly shapes: ShapeList;
  /** The objects that this step has put somewhere new. */
  readonly arrivals: readonly { readonly at: Vec; readonly tone: Tone }[];
  readonly centre: Vec;
  readonly radius: number;
}

const MARGIN = 40;
const UNROTATED = { dashed: true, weight: 'fine' } as const;
const FIRST_WITH_OBJECTS = 7;

/** Each vector's step draws it boldly, with its numbers. */
function fresh(from: Vec, to: Vec, style: Style, label = formatVector(minus(to, from))): Shape {
  return arrow(from, to, { ...style, weight: 'bold', label });
}

function vectorsOf(step: number, { after }: FiringStep, aimed: Vec): ShapeList {
  const velocity = readPoint(after, ENDS[0].velocity);
  const ways = ENDS.map(({ point }) => readPoint(after, point));
  const styles = ENDS.map(({ tone, term }) => ({ tone, term }));
  const way = (end: number, label?: string): Shape =>
    arrow(ORIGIN, ways[end], { ...styles[end], weight: 'hair', label });
  const offset = (end: number): string =>
    `${formatVector(pointOffset(after.world, ENDS[end].point).feet)}, rotated`;
  const steps: ShapeList[] = [
    [arrow(ORIGIN, velocity, { ...VELOCITY, ...UNROTATED, label: formatVector(velocity) })],
    [arrow(ORIGIN, aimed, { ...VELOCITY, ...UNROTATED, faint: true }), fresh(ORIGIN, velocity, VELOCITY)],
    [fresh(ORIGIN, velocity, VELOCITY, 'points 228 to 231')],
    [arrow(ORIGIN, ways[0], { ...styles[0], ...UNROTATED, label: formatVector(ways[0]) })],
    [
      arrow(ORIGIN, LEFT_TAIL_START, { ...styles[0], ...UNROTATED, faint: true }),
      fresh(ORIGIN, ways[0], styles[0]),
    ],
    [way(0, 'point 95'), ring(ORIGIN, { ...styles[1], label: formatVector(ways[1]) })],
    [way(0, 'point 95')],
    [fresh(ORIGIN, ways[0], styles[0], 'add point 95')],
    [
      way(0),
      fresh(ways[0], ways[1], TEMPORARY, offset(1)),
      ring(ways[1], { ...styles[1], label: 'point 96' }),
    ],
    [
      way(0),
      ring(ways[1], styles[1]),
      fresh(ways[0], ways[2], TEMPORARY, offset(2)),
      ring(ways[2], { ...styles[2], label: 'point 97', side: 'right' }),
    ],
    [
      way(0),
      [1, 2].map((end) => ring(ways[end], styles[end])),
      arrow(ways[0], ways[2], { ...TEMPORARY, faint: true }),
      fresh(ways[1], ways[3], TEMPORARY, 'the same vector again'),
      ring(ways[3], { ...styles[3], label: 'point 98', side: 'right' }),
    ],
    [],
  ];
  return steps[step - 1];
}

function placesAfter({ after }: FiringStep): Vec[] {
  return ENDS.map(({ object }) => minus(readObject(after, object), FIRING_PLACE));
}

/** Where the shot will be, so that every step is seen to lead somewhere. */
function outlineOf(last: FiringStep, isNamed: boolean): ShapeList {
  const places = placesAfter(last);
  return [
    trailShapes(places, { weight: 'hair', dashed: true }),
    ENDS.map(({ tone, term }, index) => ring(places[index], { weight: 'hair', tone, term })),
    isNamed && note(places[2], 'the shot to be', { tone: 'grey', side: 'right' }),
  ];
}

/** Objects that are still at the pilot share one label. */
function objectsOf(shown: FiringStep): ShapeList {
  const places = placesAfter(shown);
  const waiting = ENDS.filter((_, index) => lengthOf(places[index]) === 0);
  const placed = ENDS.map(
    ({ object, tone, term }, index) =>
      lengthOf(places[index]) > 0 &&
      dot(places[index], {
        tone,
        term,
        weight: 'bold',
        label: `object ${object}`,
        side: index < 2 ? 'left' : 'right',
      }),
  );
  if (waiting.length === 0) return [trailShapes(places, { weight: 'bold' }), placed];
  const term = waiting.map(({ object }) => `object-${object}`).join(' ');
  return [
    placed,
    dot(ORIGIN, { term, weight: 'bold', label: `objects ${waiting[0].object} to 15`, side: 'right' }),
  ];
}

/** The view takes in the velocity while that is being made, and then closes in on the trails. */
function framing(
  step: number,
  steps: readonly FiringStep[],
  aimed: Vec,
): Pick<SpawnPicture, 'centre' | 'radius'> {
  const done = steps[StepIndex.last].after;
  const [velocity, tail, head] = [ENDS[0].velocity, ENDS[0].point, ENDS[3].point].map((id) =>
    readPoint(done, id),
  );
  if (step <= 3) return { centre: ORIGIN, radius: Math.max(...[aimed, velocity, tail].map(lengthOf)) };
  const [a, b] = step <= 5 ? [LEFT_TAIL_START, tail] : [tail, tail];
  const centre = between(step <= 5 ? ORIGIN : head, between(a, b), step <= 5 ? 0.55 : 0.5);
  return {
    centre,
    radius: MARGIN + Math.max(...[ORIGIN, a, b].map((point) => lengthOf(minus(point, centre)))),
  };
}

/** Steps count from 1. */
export function spawnPicture(steps: readonly FiringStep[], step: number): SpawnPicture {
  const aimed = readPoint(steps[StepIndex.aimVelocity].after, ENDS[0].velocity);
  const shown = steps[step - 1];
  const places = placesAfter(shown);
  return {
    shapes: [
      step < steps.length && outlineOf(steps[StepIndex.last], step <= 3),
      vectorsOf(step, shown, aimed),
      step >= FIRST_WITH_OBJECTS && objectsOf(shown),
    ],
    arrivals: ENDS.flatMap(({ object, tone }, end) =>
      shown.writes.some(({ field, index }) => field === 'xObject' && index === object)
        ? { at: places[end], tone }
        : [],
    ),
    ...framing(step, steps, aimed),
  };
}
