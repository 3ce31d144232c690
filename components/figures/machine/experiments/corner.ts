// The top of the bridge's west tower, at each stage of one frame. Only the build uses this.

import type { Vector } from '../../../../engine/game/index.ts';
import { anchorOf, newPlane, ObjectId, readObject, readPoint } from '../../../../engine/game/index.ts';
import { rowOf } from '../../../../engine/render/index.ts';
import type { Trace } from '../../../../engine/trace/index.ts';
import { pointChain } from '../../../../engine/world/index.ts';
import { pointHistory } from '../../../inspector/point-history.ts';
import { screenAddress } from '../../shared/screen-address.ts';
import { WEST_TOWER } from './scene.ts';

export interface Corner {
  /** The bridge's anchor: on the map, from the plane, and in camera space. */
  readonly onMap: Vector;
  readonly fromPlane: Vector;
  readonly rotated: Vector;
  /** The points that lead from the anchor to the corner, in camera space. The corner is the last. */
  readonly chain: readonly Vector[];
  readonly pixel: Vector;
  readonly address: number;
  readonly bit: number;
}

export function followCorner(trace: Trace): Corner {
  const { world } = trace.end;
  const point = world.lineEndPointId[WEST_TOWER];
  const [fromPlane, rotated] = pointHistory(trace, anchorOf(ObjectId.bridge)).map(({ value }) => value);
  const pixel = readPoint(trace.end, point);
  return {
    onMap: readObject(trace.end, ObjectId.bridge),
    fromPlane,
    rotated,
    chain: pointChain(world, point)
      .reverse()
      .map((link) => pointHistory(trace, link)[0].value),
    pixel,
    address: screenAddress(pixel.x, rowOf(pixel.y)),
    bit: 4 * newPlane(trace.start) - 1 - (pixel.x % 4),
  };
}
