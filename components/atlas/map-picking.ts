import { least } from 'd3-array';
import type { World } from '../../engine/game/index.ts';
import type { Entry } from '../kit/links/atlas.tsx';
import type { Spot } from '../kit/vec.ts';
import type { MapFrame } from '../kit/views/MapView.tsx';
import { landscapeOf } from './landscape.ts';
import { distance, pointsOnShow } from './map-detail.ts';

/** How far off, in pixels, a click or tap may land. */
const POINT_REACH = 9;
const LINE_REACH = 22;

function distanceToStroke(spot: Spot, from: Spot, to: Spot): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = Math.min(
    1,
    Math.max(0, ((spot.x - from.x) * dx + (spot.y - from.y) * dy) / (dx * dx + dy * dy || 1)),
  );
  return distance(spot, { x: from.x + along * dx, y: from.y + along * dy });
}

/** The point or line that a click at this pixel means, if any is near. */
export function entryAt(world: World, frame: MapFrame, spot: Spot): Entry | undefined {
  const { project } = frame;
  const points = pointsOnShow(world, frame).map(({ id, at }) => ({ id, gap: distance(spot, project(at)) }));
  const lines = landscapeOf(world).sites.flatMap(({ edges }) =>
    edges.map(({ line, ends }) => ({
      id: line,
      gap: distanceToStroke(spot, project(ends[0]), project(ends[1])),
    })),
  );
  const [point, line] = [points, lines].map((each) => least(each, ({ gap }) => gap));
  if (point && point.gap < POINT_REACH) return { kind: 'point', id: point.id };
  return line && line.gap < LINE_REACH ? { kind: 'line', id: line.id } : undefined;
}
