// The alien, its weak spot and the shot. Each keeps its colour through the article.

import type { Game } from '../../../engine/game/index.ts';
import { lineSegments, linesOfObject } from '../../../engine/world/index.ts';
import { times } from '../../kit/vec.ts';
import { box, paths, type Shape, type Style } from '../../kit/views/shapes.ts';
import { FEEDER, type Feeder } from './experiments/attack-run.ts';

export const ALIEN = { tone: 'green', term: 'alien' } as const;
export const WEAK_SPOT = { tone: 'red', term: 'weak-spot' } as const;
export const LEFT_TRAIL = { tone: 'blue', term: 'line-60' } as const;
export const RIGHT_TRAIL = { tone: 'orange', term: 'line-61' } as const;

/** The feeder's lines, on the map. */
export function feederShape(game: Game, style?: Style): Shape {
  const segments = linesOfObject(game.world, FEEDER).flatMap((line) => lineSegments(game.world, line, game));
  return paths(
    segments.map(({ from, to }) => [from, to]),
    { ...ALIEN, ...style },
  );
}

export function weakSpotShape({ centre, size }: Feeder, style?: Style): Shape {
  return box(centre, times(size, 0.5), { ...WEAK_SPOT, label: 'weak spot', ...style });
}
