import { range } from 'd3-array';
import { CELL } from '../../engine/game/index.ts';
import { vec } from '../kit/vec.ts';
import type { MapFrame } from '../kit/views/MapView.tsx';
import { paths, type ShapeList } from '../kit/views/shapes.ts';
import { MAP_FEET } from './use-camera.ts';

/** A faint grid of cells, or of sixteens of them, which stops at the edge of the map. */
export function gridShapes({ pixelsPerFoot, placeAt, size }: MapFrame): ShapeList {
  const spacing = CELL * pixelsPerFoot > 24 ? CELL : 16 * CELL;
  const [least, most] = [placeAt({ x: 0, y: size.height }), placeAt({ x: size.width, y: 0 })];
  const [[west, east], [south, north]] = (['x', 'z'] as const).map((axis) => [
    Math.max(0, least[axis]),
    Math.min(MAP_FEET, most[axis]),
  ]);
  const stops = (from: number, to: number): number[] =>
    range(Math.ceil(from / spacing) * spacing, Math.floor(to) + 1, spacing);
  const lines = [
    ...stops(west, east).map((x) => [vec(x, 0, south), vec(x, 0, north)]),
    ...stops(south, north).map((z) => [vec(west, 0, z), vec(east, 0, z)]),
  ];
  return [paths(lines, { tone: 'grey', weight: 'hair', faint: true })];
}
