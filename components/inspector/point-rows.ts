// The 256 rows of the point tables at a moment, and the ways of narrowing and printing them.

import {
  type Axis,
  anchorOf,
  LINE_POINT_COUNT,
  OBJECT_COUNT,
  POINT_COUNT,
  Point,
  readPoint,
  type Vector,
  type World,
} from '../../engine/game/index.ts';
import { memo } from '../../engine/memo.ts';
import { type Space, spacesAt } from '../../engine/questions/index.ts';
import { stateBefore, writesOf } from '../../engine/trace/index.ts';
import {
  AXES,
  featureOfObject,
  featureOfPoint,
  featuresOf,
  objectName,
  objectOfPoint,
  pointName,
} from '../../engine/world/index.ts';
import { formatCell, formatHex } from '../kit/format.ts';
import type { Moment } from './moment.ts';

export interface PointRow {
  readonly id: number;
  readonly name: string;
  readonly value: Vector;
  /** What it held before the present step began. */
  readonly old: Vector;
  /** The coordinates that this step wrote, even if with the values that they had. */
  readonly written: readonly Axis[];
  readonly space: Space;
}

export const RADIXES = ['decimal', 'hex', 'bytes'] as const;
export type Radix = (typeof RADIXES)[number];

export const PRINT: Readonly<Record<Radix, (value: number) => string>> = {
  decimal: formatCell,
  hex: (value) => formatHex(value),
  bytes: (value) => `${formatHex(value >> 8, 2).slice(1)} ${formatHex(value, 2).slice(1)}`,
};

const AXIS_OF_FIELD = new Map(AXES.map((axis) => [`${axis}Point`, axis]));

/** The axis of xPoint, yPoint or zPoint, or undefined for any other field. */
export function axisOfField(field: string): Axis | undefined {
  return AXIS_OF_FIELD.get(field);
}

/** What each row is for, and the filters that it passes. */
const cataloguesOf = memo((world: World) =>
  Array.from({ length: POINT_COUNT }, (_, id) => {
    const isAnchor = id >= LINE_POINT_COUNT && id < Point.force;
    const object = isAnchor ? id - LINE_POINT_COUNT : objectOfPoint(world, id);
    const feature =
      featureOfPoint(world, id) ?? (isAnchor ? featureOfObject(id - anchorOf(0), world) : undefined);
    return { name: pointName(world, id), filters: ['all', `object-${object}`, feature?.key] };
  }),
);

/** Each filter's key, which links hold, with its words. */
export function filtersOf(world: World): [key: string, words: string][] {
  const catalogue = cataloguesOf(world);
  const objects = Array.from({ length: OBJECT_COUNT }, (_, id): [string, string] => [
    `object-${id}`,
    `Object ${id}: ${objectName(id, world)}`,
  ]);
  const features = featuresOf(world).map(({ key, name }): [string, string] => [key, name]);
  const used = [...features, ...objects].filter(([key]) =>
    catalogue.some(({ filters }) => filters.includes(key)),
  );
  return [['all', 'All 256 points'], ['changed', 'Changed in this step'], ...used];
}

/** The points that a step wrote to, each with the coordinates that it wrote. */
export function pointsWritten({ trace, call }: Moment): Map<number, Axis[]> {
  const written = new Map<number, Axis[]>();
  for (const { field, index = 0 } of writesOf(trace, call)) {
    const axis = axisOfField(field);
    if (axis) written.set(index, [...(written.get(index) ?? []), axis]);
  }
  return written;
}

export function pointRows(
  moment: Moment,
  filter: string,
  spaces = spacesAt(moment.timeline, moment.trace.frame, moment.call.writesAfter),
): PointRow[] {
  const { trace, call, state } = moment;
  const before = stateBefore(trace, call);
  const written = pointsWritten(moment);
  return cataloguesOf(state.world).flatMap(({ name, filters }, id) =>
    (filter === 'changed' ? written.has(id) : filters.includes(filter))
      ? [
          {
            id,
            name,
            value: readPoint(state, id),
            old: readPoint(before, id),
            written: written.get(id) ?? [],
            space: spaces[id],
          },
        ]
      : [],
  );
}
