// Where the points of a frame can be seen: in its finished picture, and on the map.

import { least } from 'd3-array';
import { isInView, LINE_POINT_COUNT, Point, readObject, readPoint } from '../../engine/game/index.ts';
import { PIXEL_WIDTH } from '../../engine/render/index.ts';
import type { Trace } from '../../engine/trace/index.ts';
import { pointPosition } from '../../engine/world/index.ts';
import type { Spot, Vec } from '../kit/vec.ts';
import type { Moment } from './moment.ts';
import { axisOfField } from './point-rows.ts';

export interface PlacedPoint {
  readonly id: number;
  readonly at: Vec;
}

/** The points that a frame projected, whether or not they land in the window: all, or those done by some write. */
export function projectedPoints({ calls }: Trace, writesSoFar = Infinity): number[] {
  const done = calls.filter(({ name, writesAfter }) => name === 'ProjectPoint' && writesAfter <= writesSoFar);
  return [...new Set(done.map(({ args }) => args[0] as number))];
}

export function pointsInView(trace: Trace, writesSoFar = Infinity): PlacedPoint[] {
  return projectedPoints(trace, writesSoFar)
    .map((id) => ({ id, at: readPoint(trace.end, id) }))
    .filter(({ at }) => at.z >= 0 && isInView(at));
}

export function nearestPoint(points: readonly PlacedPoint[], pixel: Spot): number | undefined {
  const distance = ({ at }: PlacedPoint): number =>
    Math.hypot((at.x - pixel.x) * PIXEL_WIDTH, at.y - pixel.y);
  return least(points, distance)?.id;
}

/** False while a point's first write of this frame is still to come, since until then its row tells of the past. */
export function isUpToDate({ trace, call }: Moment, point: number): boolean {
  const first = trace.writes.findIndex(({ field, index }) => index === point && axisOfField(field));
  return first < call.writesAfter;
}

/** An anchor, or a bullet's velocity, is shown where its object is. The horizon and the flight model are nowhere. */
export function placeOnMap({ end }: Trace, point: number): Vec | undefined {
  if (point >= Point.force) return undefined;
  if (point >= LINE_POINT_COUNT) return readObject(end, point - LINE_POINT_COUNT);
  return pointPosition(end.world, point, end);
}
