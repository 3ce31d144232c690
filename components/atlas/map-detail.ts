// What the map adds as it is zoomed: names, then the numbers of lines, then points.

import type { World } from '../../engine/game/index.ts';
import { boundsOf, lineEnds } from '../../engine/world/index.ts';
import type { Entry } from '../kit/links/atlas.tsx';
import { between, type Spot, type Vec } from '../kit/vec.ts';
import type { MapFrame } from '../kit/views/MapView.tsx';
import { dot, note, type Shape, type ShapeList } from '../kit/views/shapes.ts';
import { KIND_TONES } from './kinds.ts';
import { landscapeOf, type Site } from './landscape.ts';

/** Lengths on the screen, in pixels. */
const NUMBERED_FROM = 46;
const POINTS_FROM = 150;
/** Scales, in pixels to the foot. */
const ROOMY = 0.007;
const CLOSE = 0.02;
/** Feet along the south of the map, which are left to the scale bar. */
const SCALE_BAR_ROOM = 6000;

export function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function isInView({ project, size }: MapFrame, place: Vec): boolean {
  const { x, y } = project(place);
  return x >= 0 && x <= size.width && y >= 0 && y <= size.height;
}

function spanOf({ edges, middle }: Site, { project }: MapFrame): number {
  return (
    2 * Math.max(...edges.flatMap(({ ends }) => ends.map((end) => distance(project(end), project(middle)))))
  );
}

/** The points of the features that are large enough on the screen for them to be told apart. */
export function pointsOnShow(world: World, frame: MapFrame): { id: number; at: Vec; site: Site }[] {
  return landscapeOf(world)
    .sites.filter((site) => spanOf(site, frame) > POINTS_FROM && frame.pixelsPerFoot > 2 * CLOSE)
    .flatMap((site) =>
      site.edges.flatMap(({ line, ends }) =>
        lineEnds(world, line).map((id, end) => ({ id, at: ends[end], site })),
      ),
    )
    .filter(
      ({ id, at }, index, all) => isInView(frame, at) && all.findIndex((other) => other.id === id) === index,
    );
}

function nameOf(site: Site, frame: MapFrame): Shape | false {
  const { feature, edges, middle } = site;
  const { kind, key, name } = feature;
  const [isRoomy, isClose] = [frame.pixelsPerFoot > ROOMY, frame.pixelsPerFoot > CLOSE];
  if (key === 'runway-dashes' || (kind === 'tree' && !isClose) || (kind === 'hill' && !isRoomy)) return false;
  if (kind === 'river' && !isRoomy && key !== 'middle-river') return false;
  const shortName = { field: String(feature.objects[0]), river: 'River' }[kind as string] ?? name;
  // A river bends, so its middle may be on dry land.
  const at = kind === 'river' ? between(...edges[edges.length >> 2].ends) : middle;
  const [text, tone] = [isRoomy ? name : shortName, KIND_TONES[kind]];
  if (kind !== 'field' || spanOf(site, frame) > POINTS_FROM) return note(at, text, { tone, side: 'left' });
  // A small field is named from its edge, so that the name stays clear of its outline.
  const { min, max } = boundsOf(edges.flatMap(({ ends }) => ends));
  const isBelow = min.z > SCALE_BAR_ROOM;
  return note({ ...at, z: isBelow ? min.z : max.z }, text, { tone, side: isBelow ? 'below' : 'above' });
}

function lineNumbers(sites: readonly Site[], frame: MapFrame): Shape[] {
  const taken: Spot[] = [];
  return sites.flatMap(({ edges }) =>
    edges.flatMap(({ line, ends }) => {
      const middle = between(...ends);
      const spot = frame.project(middle);
      const isLong = distance(frame.project(ends[0]), frame.project(ends[1])) > NUMBERED_FROM;
      if (
        !isLong ||
        !isInView(frame, middle) ||
        taken.some((other) => distance(other, spot) < NUMBERED_FROM / 2)
      )
        return [];
      taken.push(spot);
      return note(middle, String(line), { tone: 'grey', term: `line-${line}` });
    }),
  );
}

/** The picked entry has a mark and a label of its own, so it is left out. */
export function detailShapes(world: World, frame: MapFrame, picked?: Entry): ShapeList {
  const { sites } = landscapeOf(world);
  const numbers = frame.pixelsPerFoot > CLOSE ? lineNumbers(sites, frame) : [];
  const dots = pointsOnShow(world, frame).map(({ id, at, site }) =>
    dot(at, { tone: KIND_TONES[site.feature.kind], weight: 'hair', term: `point-${id}` }),
  );
  return [
    sites.map((site) => nameOf(site, frame)),
    [...numbers, ...dots].filter(({ term }) => term !== `${picked?.kind}-${picked?.id}`),
  ];
}
