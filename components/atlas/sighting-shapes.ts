import { boundsOf, middleOf } from '../../engine/world/index.ts';
import { lengthOf, minus } from '../kit/vec.ts';
import { dot, paths, ring, type ShapeList } from '../kit/views/shapes.ts';
import { cornersOf, type Sighting } from './whereabouts.ts';

/** Anything that reaches less far than this from its middle, in pixels, is given a ring. */
const TOO_SMALL = 6;

/** Picks something out on a map, in each of its places. Only the first is labelled. */
export function sightingShapes(
  sightings: readonly Sighting[],
  label: string,
  pixelsPerFoot: number,
): ShapeList {
  return sightings.map((sighting, index) => {
    const { strokes, spot } = sighting;
    const corners = cornersOf(sighting);
    const middle = middleOf(boundsOf(corners));
    const isSmall = corners.every(
      (corner) => lengthOf({ ...minus(corner, middle), y: 0 }) * pixelsPerFoot < TOO_SMALL,
    );
    const named = { tone: 'orange', label: index === 0 ? label : undefined } as const;
    return [
      paths(strokes, { weight: 'bold', ...(isSmall || spot ? { tone: 'orange' } : named) }),
      spot && dot(spot, isSmall ? { tone: 'orange' } : named),
      isSmall && ring(middle, named),
    ];
  });
}
