// What each line, point and object is. The tables hold no names: these go by the original's assignment of line IDs
// to features, which our Acornsville keeps. A world that has been built on brings a list of its own.

import { isBullet, LINE_POINT_COUNT, ObjectId, POINT_COUNT, type World } from '../game/index.ts';
import { memo } from '../memo.ts';
import { isField } from './aliens.ts';
import { lineEnds, linesOfObject, objectOfPoint, pointChain } from './geometry.ts';

export type FeatureKind =
  | 'horizon'
  | 'runway'
  | 'lake'
  | 'bridge'
  | 'river'
  | 'tree'
  | 'hill'
  | 'bullets'
  | 'town'
  | 'field'
  | 'alien'
  | 'scenery';

export interface Feature {
  /** The name as it goes in an address or an ID, such as `runway-dashes` or `field-25`. */
  readonly key: string;
  readonly kind: FeatureKind;
  readonly name: string;
  readonly objects: readonly number[];
  readonly lines: readonly number[];
}

/** A world, perhaps with features that differ from the original's. */
export interface LabelledWorld extends World {
  readonly features?: readonly Feature[];
}

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function feature(name: string, kind: FeatureKind, objects: number[], lines: number[]): Feature {
  return { key: name.toLowerCase().replaceAll(' ', '-'), kind, name, objects, lines };
}

function field(object: number, lines: number[]): Feature {
  return feature(`Field ${object}`, 'field', [object], lines);
}

export const FEATURES: readonly Feature[] = [
  feature('Horizon', 'horizon', [], [0]),
  feature('Runway', 'runway', [1], span(1, 4)),
  feature('Runway dashes', 'runway', [1], span(5, 11)),
  feature('Lake', 'lake', [3], [12, 13, ...span(24, 28), ...span(34, 38)]),
  feature('Bridge', 'bridge', [2], span(14, 23)),
  feature('Lower river', 'river', [2], [...span(29, 33), ...span(39, 45)]),
  feature('Middle river', 'river', [4], [46, ...span(51, 55), ...span(62, 67)]),
  feature('Upper river', 'river', [5], [...span(68, 75), 77]),
  feature('Tree', 'tree', [6], span(56, 59)),
  feature('Tall tree', 'tree', [7], span(47, 50)),
  feature('Low hill', 'hill', [8], span(189, 191)),
  feature('High hill', 'hill', [9], [76, 150, 192]),
  feature('Bullets', 'bullets', span(12, 15), [60, 61]),
  feature('Town', 'town', [34], [123, ...span(161, 188)]),
  field(16, span(119, 122)),
  field(17, span(115, 118)),
  field(18, span(87, 90)),
  field(19, span(78, 81)),
  field(20, span(124, 126)),
  field(21, span(82, 86)),
  field(22, [101, ...span(127, 130)]),
  field(23, span(111, 114)),
  field(24, span(131, 134)),
  field(25, [99, 100, 102]),
  field(26, span(103, 106)),
  field(27, span(91, 94)),
  field(28, span(95, 98)),
  field(29, span(107, 110)),
  feature('Dormant alien', 'alien', [30], span(135, 137)),
  feature('First feeding alien', 'alien', [31], span(138, 143)),
  feature('Second feeding alien', 'alien', [32], span(144, 149)),
  feature('Flying alien', 'alien', [33], span(151, 160)),
  // The original stops at line 192, but there is room for 200.
  feature('Extra scenery', 'scenery', [], span(193, 199)),
];

function featuresIn(world?: LabelledWorld): readonly Feature[] {
  return world?.features ?? FEATURES;
}

/** The features that a world has, each cut down to the lines that exist. */
export function featuresOf(world: World): Feature[] {
  const exists = (line: number): boolean => line < world.numberOfLines[0];
  return featuresIn(world)
    .map((each) => ({ ...each, lines: each.lines.filter(exists) }))
    .filter(({ lines }) => lines.length > 0);
}

export function featureOfLine(line: number, world?: World): Feature | undefined {
  return featuresIn(world).find(({ lines }) => lines.includes(line));
}

/** An object's main feature. Object 1 also carries the dashes, and object 2 the lower river. */
export function featureOfObject(object: number, world?: LabelledWorld): Feature | undefined {
  const own = featuresIn(world).find(({ objects }) => objects.includes(object));
  // When its own has been given up, a neighbour's lines may still end on it.
  return own ?? (world?.features && featureOfLine(linesOfObject(world, object)[0], world));
}

/** For each point, the features with a line that ends at it, and then those with an end that hangs from it. */
const usersOfPoints = memo((world: World): Feature[][] => {
  const users: Feature[][] = Array.from({ length: POINT_COUNT }, () => []);
  for (const pointsOf of [(end: number) => [end], (end: number) => pointChain(world, end)]) {
    for (const feature of featuresIn(world)) {
      const lines = feature.lines.filter((line) => line < world.numberOfLines[0]);
      const ends = lines.flatMap((line) => lineEnds(world, line));
      for (const point of new Set(ends.flatMap(pointsOf))) users[point].push(feature);
    }
  }
  return users;
});

/**
 * The feature whose lines end at a point, or else hang from it. Where features meet, as the lake and the river
 * do at the feet of the bridge, the point goes to the first one that is on its own object.
 */
export function featureOfPoint(world: World, point: number): Feature | undefined {
  const candidates = usersOfPoints(world)[point];
  const object = objectOfPoint(world, point);
  return candidates.find(({ objects }) => objects.some((each) => each === object)) ?? candidates[0];
}

export function lineName(line: number, world?: World): string {
  return featureOfLine(line, world)?.name ?? 'Unused';
}

const TRAIL_ENDS = ['Left trail’s tail', 'Left trail’s head', 'Right trail’s tail', 'Right trail’s head'];

export function objectName(object: number, world?: LabelledWorld): string {
  if (object === ObjectId.probe) return 'Probe of the hit test';
  if (object === ObjectId.bridge && !world?.features) return 'Bridge and lower river';
  if (isBullet(object)) return TRAIL_ENDS[object - ObjectId.firstBullet];
  return featureOfObject(object, world)?.name ?? (isField(object) ? 'Unmarked field' : 'Unused');
}

const ENGINE_POINTS: Readonly<Record<number, string>> = {
  0: 'Working space of the radar and the hit test',
  5: 'Start of the runway’s centre line',
  32: 'Horizon’s right end',
  95: TRAIL_ENDS[0],
  96: TRAIL_ENDS[1],
  97: TRAIL_ENDS[2],
  98: TRAIL_ENDS[3],
  252: 'Force on the plane',
  253: 'Weight of the nose',
  254: 'Change of attitude',
  255: 'Airflow',
};

/** A name for any of the 256 points. */
export function pointName(world: World, point: number): string {
  if (point in ENGINE_POINTS) return ENGINE_POINTS[point];
  if (point < LINE_POINT_COUNT) {
    return (
      featureOfPoint(world, point)?.name ?? (point === 21 ? 'End of the runway’s centre line' : 'Unused')
    );
  }
  const object = point - LINE_POINT_COUNT;
  if (object !== ObjectId.probe && featureOfObject(object, world)) {
    return `${objectName(object, world)}: ${isBullet(object) ? 'velocity' : 'anchor'}`;
  }
  return `Anchor of object ${object}`;
}
