// A world as a coloured map: water and fields filled in, and a dot for each tree, which would be too small to see.

import type { World } from '../../engine/game/index.ts';
import { memo } from '../../engine/memo.ts';
import {
  boundsOf,
  type Feature,
  featuresOf,
  lineEnds,
  middleOf,
  scenerySegments,
} from '../../engine/world/index.ts';
import type { Vec } from '../kit/vec.ts';
import { area, dot, paths, type Shape } from '../kit/views/shapes.ts';
import { KIND_TONES } from './kinds.ts';
import { type Edge, placeOfPoint } from './portrait.ts';

/** A feature in one of the places where it stands. */
export interface Site {
  readonly feature: Feature;
  readonly edges: readonly Edge[];
  readonly middle: Vec;
}

export interface Landscape {
  readonly sites: readonly Site[];
  readonly shapes: readonly Shape[];
}

/** The points round the one loop that some lines make, ignoring loose ends. None, if they make anything else. */
export function loopOf(world: World, lines: readonly number[]): number[] {
  const pairs = lines.map((line) => lineEnds(world, line));
  const meeting = (point: number): number[][] => pairs.filter((pair) => pair.includes(point));
  const joined = lines.filter((_, index) => pairs[index].every((point) => meeting(point).length > 1));
  if (joined.length < lines.length) return loopOf(world, joined);
  if (lines.length < 3 || pairs.flat().some((point) => meeting(point).length !== 2)) return [];
  const loop: number[] = [...pairs[0]];
  while (loop.length < lines.length) {
    const next = meeting(loop[loop.length - 1])
      .flat()
      .find((point) => !loop.includes(point));
    if (next === undefined) return [];
    loop.push(next);
  }
  return loop;
}

function sitesOf(world: World): Site[] {
  const segments = scenerySegments(world);
  return featuresOf(world).flatMap((feature) => {
    const own = segments.filter(({ line }) => feature.lines.includes(line));
    return [...new Set(own.map(({ place }) => place))].map((place) => {
      const edges = own
        .filter((segment) => segment.place === place)
        .map(({ line, from, to }): Edge => ({ line, ends: [from, to] }));
      return { feature, edges, middle: middleOf(boundsOf(edges.flatMap(({ ends }) => ends))) };
    });
  });
}

function survey(world: World): Landscape {
  const sites = sitesOf(world);
  const features = featuresOf(world);
  const water = features
    .filter(({ kind }) => kind === 'lake' || kind === 'river')
    .flatMap(({ lines }) => lines);
  const fields = features.filter(({ kind }) => kind === 'field');
  const corners = (lines: readonly number[]): Vec[] =>
    loopOf(world, lines).flatMap((point) => placeOfPoint(world, point) ?? []);
  const shapes = [
    area(corners(water), { tone: KIND_TONES.lake }),
    ...fields.map(({ lines }) => area(corners(lines), { tone: KIND_TONES.field })),
    ...sites.flatMap(({ feature: { kind }, edges, middle }) => {
      const style = { tone: KIND_TONES[kind], weight: kind === 'bridge' ? undefined : 'fine' } as const;
      const outline = paths(
        edges.map(({ ends }) => ends),
        style,
      );
      return kind === 'tree' ? [outline, dot(middle, { ...style, weight: 'hair', faint: true })] : outline;
    }),
  ];
  return { sites, shapes };
}

export const landscapeOf = memo(survey);
