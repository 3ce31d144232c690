// The feature that is on the bench, laid out for drawing.

import { computed } from '@preact/signals';
import { LINE_POINT_COUNT, Line, ObjectId, type World } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import {
  boundsOf,
  type Feature,
  featureOfLine,
  featureOfObject,
  featureOfPoint,
  featuresOf,
  isSceneryObject,
  lineEnds,
  middleOf,
  objectOfPoint,
  objectPlaces,
  offsetFromAnchor,
  SPARE_KEY,
} from '../../../engine/world/index.ts';
import type { Entry } from '../../kit/links/atlas.tsx';
import { lengthOf, minus, plus, type Vec } from '../../kit/vec.ts';
import { type Picked, shownWorld, work } from './work.ts';

export interface Subject {
  readonly feature: Feature;
  readonly object: number;
  readonly place: number;
  readonly anchor: Vec;
  /** False for the bullets and the aliens, which the game moves about. */
  readonly isOnMap: boolean;
  /** False for the runway and the bullets, whose points the game places itself. */
  readonly hasOwnShape: boolean;
  /** False for those, and for the aliens, whose lines and points the game knows by number. */
  readonly isScenery: boolean;
  /** Where each end of its lines is on the map, by ID. */
  readonly points: ReadonlyMap<number, Vec>;
  readonly edges: readonly { readonly line: number; readonly ends: readonly [Vec, Vec] }[];
  readonly middle: Vec;
  /** From the middle to the furthest point. */
  readonly reach: number;
}

/** All that can be put on the bench. */
export function choicesIn(world: World): Feature[] {
  return featuresOf(world).filter(({ key, lines }) => key !== SPARE_KEY && lines[0] !== Line.horizon);
}

export const subjectIn = memo((world: World, key: string, wanted: number): Subject => {
  const choices = choicesIn(world);
  const feature = choices.find((each) => each.key === key) ?? choices[0];
  const object = feature.objects[0] ?? objectOfPoint(world, lineEnds(world, feature.lines[0])[0]);
  const place = Math.min(wanted, objectPlaces(world, object).length - 1);
  const anchorOf = (id: number): Vec => objectPlaces(world, id)[id === object ? place : 0];
  const locate = (point: number): Vec =>
    plus(anchorOf(objectOfPoint(world, point) ?? ObjectId.probe), offsetFromAnchor(world, point));
  const ids = feature.lines.flatMap((line) => lineEnds(world, line)).sort((a, b) => a - b);
  const points = new Map(ids.map((id) => [id, locate(id)]));
  const middle = middleOf(boundsOf([...points.values()]));
  return {
    feature,
    object,
    place,
    anchor: anchorOf(object),
    isOnMap: feature.kind !== 'bullets' && feature.kind !== 'alien',
    hasOwnShape: feature.kind !== 'bullets' && feature.kind !== 'runway',
    isScenery: isSceneryObject(object),
    points,
    edges: feature.lines.map((line) => {
      const [from, to] = lineEnds(world, line).map(locate);
      return { line, ends: [from, to] };
    }),
    middle,
    reach: Math.max(16, ...[...points.values()].map((at) => lengthOf(minus(at, middle)))),
  };
});

function subjectOf(world: World): Subject {
  const { feature, place = 0 } = work.value.picked;
  return subjectIn(world, feature, place);
}

/** As it is shown, perhaps in the middle of a drag. */
export const subject = computed(() => subjectOf(shownWorld.value));
/** As the last finished edit left it. Views are framed by this, so that they keep still under a drag. */
export const settled = computed(() => subjectOf(work.value.world));

/** The point that is picked or, failing that, the highest. */
export const pickedPoint = computed((): number => {
  const { points } = settled.value;
  const { point = -1 } = work.value.picked;
  return points.has(point) ? point : [...points].sort(([, a], [, b]) => b.y - a.y)[0][0];
});

export const pickedLine = computed((): number | undefined =>
  settled.value.feature.lines.find((line) => line === work.value.picked.line),
);

/** What to pick for an entry of the atlas, if it is part of anything that can be worked on. */
export function pickFor(world: World, { kind, id }: Entry): Picked | undefined {
  const feature = {
    line: () => featureOfLine(id, world),
    point: () =>
      id < LINE_POINT_COUNT ? featureOfPoint(world, id) : featureOfObject(id - LINE_POINT_COUNT, world),
    object: () => featureOfObject(id, world),
  }[kind]();
  if (!choicesIn(world).some(({ key }) => key === feature?.key)) return undefined;
  return feature && { feature: feature.key, ...(kind !== 'object' && { [kind]: id }) };
}
