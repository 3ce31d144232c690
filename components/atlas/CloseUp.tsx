import type { JSX } from 'preact';
import type { World } from '../../engine/game/index.ts';
import { isBullet, isTrail, Line } from '../../engine/game/index.ts';
import { boundsOf, lineEnds, middleOf, objectOfPoint, pointChain } from '../../engine/world/index.ts';
import type { Entry } from '../kit/links/atlas.tsx';
import { minus, type Vec } from '../kit/vec.ts';
import { Scene } from '../kit/views/Scene.tsx';
import { dot, path, ring, type ShapeList, segment } from '../kit/views/shapes.ts';
import type { Viewpoint } from '../kit/views/Turntable.tsx';
import { nameOf, titleOf } from './entries.ts';
import { type Portrait, placeOfObject, placeOfPoint } from './portrait.ts';

interface Props {
  world: World;
  entry: Entry;
  portrait: Portrait;
  view: Viewpoint;
  onTurn?: (view: Viewpoint) => void;
  onPickLine?: (line: number) => void;
  height: number;
}

const MARGIN = 1.25;

function pointDot(world: World, point: number, tone: 'ink' | 'orange'): ShapeList {
  const at = placeOfPoint(world, point);
  return [at && dot(at, { tone, label: `point ${point}`, term: `point-${point}` })];
}

/** The way from a point's anchor to the point, through its parents. */
function chainShapes(world: World, point: number): ShapeList {
  const object = objectOfPoint(world, point);
  if (object === undefined || isBullet(object)) return [];
  const chain = pointChain(world, point);
  const anchor = placeOfObject(world, object);
  return [
    path([...chain.flatMap((link) => placeOfPoint(world, link) ?? []), anchor], {
      weight: 'fine',
      dashed: true,
    }),
    chain.slice(1).map((link) => pointDot(world, link, 'ink')),
    ring(anchor, { label: `object ${object}`, term: `object-${object}`, side: 'below' }),
  ];
}

function subjectShapes(world: World, { kind, id }: Entry, { spot }: Portrait): ShapeList {
  if (kind === 'line') return lineEnds(world, id).map((point) => pointDot(world, point, 'ink'));
  const style = { tone: 'orange', term: `${kind}-${id}` } as const;
  if (kind === 'object') return [spot && ring(spot, { ...style, label: 'anchor', side: 'below' })];
  return [spot && dot(spot, { ...style, label: `point ${id}`, side: 'below' }), chainShapes(world, id)];
}

/** How far the places reach across and up, whichever way round the scene is turned. */
function reachOf(places: readonly Vec[], centre: Vec, tilt: number): [across: number, up: number] {
  const offsets = places.map((place) => minus(place, centre));
  const across = Math.max(1, ...offsets.map(({ x, z }) => Math.hypot(x, z)));
  const height = Math.max(...offsets.map(({ y }) => Math.abs(y)));
  const radians = (Math.abs(tilt) * Math.PI) / 180;
  return [across, Math.max(1, across * Math.sin(radians) + height * Math.cos(radians))];
}

/** A line, point or object in three dimensions, among the rest of its feature. */
export function CloseUp({ world, entry, portrait, view, onTurn, onPickLine, height }: Props): JSX.Element {
  const { edges, lit, spot } = portrait;
  const places = [...edges.flatMap(({ ends }) => ends), ...(spot && entry.kind === 'point' ? [spot] : [])];
  const centre = middleOf(boundsOf(places));
  const [across, up] = reachOf(places, centre, view.tilt);
  // The horizon and the bullets are laid out along the plane's axes, not the map's.
  const isOnMap = !edges.some(({ line }) => line === Line.horizon || isTrail(line));
  const axes = isOnMap ? undefined : (['right', 'up', 'ahead'] as const);
  const strokes = edges.map(({ line, ends }) =>
    segment(...ends, {
      term: `line-${line}`,
      onPick: onPickLine && (() => onPickLine(line)),
      ...(lit.includes(line)
        ? { tone: 'orange', weight: lit.length > 1 ? undefined : 'bold' }
        : { tone: 'grey', weight: 'fine' }),
    }),
  );
  return (
    <Scene
      label={`${titleOf(entry)}, ${nameOf(world, entry)}, in three dimensions`}
      shapes={[strokes, subjectShapes(world, entry, portrait)]}
      centre={centre}
      radius={across * MARGIN}
      verticalRadius={up * MARGIN}
      view={view}
      onTurn={onTurn}
      axes={onTurn ? axes : false}
      height={height}
    />
  );
}
