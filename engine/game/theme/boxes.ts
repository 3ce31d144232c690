import { unsigned16 } from '../maths/numbers.ts';
import type { Vector } from '../maths/vector.ts';

/** Tests a place on the map against an upright box. A place that is short of the corner wraps to a huge number. */
export function isInBox(place: Vector, corner: Vector, size: Vector): boolean {
  return (
    unsigned16(place.x - corner.x) < size.x &&
    unsigned16(place.y - corner.y) < size.y &&
    unsigned16(place.z - corner.z) < size.z
  );
}
