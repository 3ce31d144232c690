import type { World } from '../../../engine/game/index.ts';
import { lineEnds, offsetFromAnchor, pointChain } from '../../../engine/world/index.ts';
import { ORIGIN } from '../../kit/vec.ts';
import { arrow, dot, paths, type Shape, type ShapeList, type Style } from '../../kit/views/shapes.ts';

export const ANCHOR = { tone: 'green', term: 'anchor' } as const;
export const PARENT = { tone: 'blue', term: 'parents' } as const;
export const CHOSEN = { tone: 'orange', term: 'chosen' } as const;

/** Some lines of one object, with its anchor at the origin. */
export function outline(world: World, lines: readonly number[], style?: Style): Shape {
  const runs = lines.map((line) => lineEnds(world, line).map((end) => offsetFromAnchor(world, end)));
  return paths(runs, { tone: 'grey', weight: 'fine', ...style });
}

/** An arrow for each link, from the anchor down to a point. */
export function chainArrows(world: World, point: number): ShapeList {
  return pointChain(world, point).map((link, index, chain) => {
    const style = index === 0 ? CHOSEN : PARENT;
    const from = index + 1 < chain.length ? offsetFromAnchor(world, chain[index + 1]) : ORIGIN;
    const to = offsetFromAnchor(world, link);
    const side = to.y > 0 ? 'above' : 'below';
    return [
      arrow(from, to, { ...style, weight: 'bold' }),
      dot(to, { ...style, label: `point ${link}`, side }),
    ];
  });
}
