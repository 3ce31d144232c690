// Turns a model back into tables, with the compiler that makes our Acornsville. It differs in two ways: a point
// that is still where its bytes say keeps those bytes, and one that cannot be stored snaps to the nearest place that can.

import type { World } from '../../game/index.ts';
import { clamp, hangsFromObject, parentPointOf } from '../../game/index.ts';
import {
  exactLink,
  type Link,
  type Links,
  linkCorners,
  storeLinks,
  storeSite,
  storeZones,
} from '../compiler/compile.ts';
import type { Corner, Triple } from '../compiler/shapes.ts';
import { MAX_SCALE, offsetFromAnchor, pointChain, pointOffset } from '../geometry.ts';
import { worldFromJson } from '../json.ts';
import { tripleOf, type WorldModel } from './model.ts';

/** How much worse it is to stray along an axis on which a point was not being moved. */
const STRAYING = 8;

const idOf = (corner: Corner): number => corner.id as number;

function placeOf({ parent, digits, scale }: Link): Triple {
  const [x, y, z] = digits.map((digit, axis) => (parent?.at[axis] ?? 0) + (digit << scale));
  return [x, y, z];
}

/** The link that the tables hold for a corner, if that still leads to it. */
function storedLink(world: World, corner: Corner, links: Links): Link | undefined {
  const id = idOf(corner);
  const [parent, above] = [...links].find(([other]) => other.id === parentPointOf(world, id)) ?? [];
  const hangs = hangsFromObject(world, id)
    ? world.objectPoints[id] === corner.site.object
    : parent?.site === corner.site;
  const { digits, scale } = pointOffset(world, id);
  const link = { parent, depth: (above?.depth ?? 0) + 1, digits: tripleOf(digits), scale };
  return hangs && String(placeOf(link)) === String(corner.at) ? link : undefined;
}

/** Of every parent at every scale, the link that comes nearest. The shorter chain wins a tie. */
function nearestLink(corner: Corner, links: Links, was: Triple): Link {
  const parents = [...links].filter(([other]) => other.site === corner.site);
  const candidates = [[undefined, { depth: 0 }] as const, ...parents].flatMap(([parent, { depth }]) =>
    Array.from({ length: MAX_SCALE + 1 }, (_, scale) => {
      const digits = corner.at.map((feet, axis) =>
        clamp(Math.round((feet - (parent?.at[axis] ?? 0)) / 2 ** scale), 0, 15),
      );
      const link = { parent, depth: depth + 1, digits, scale };
      const misses = placeOf(link).map(
        (feet, axis) => (feet - corner.at[axis]) * (corner.at[axis] === was[axis] ? STRAYING : 1),
      );
      return { link, miss: Math.hypot(...misses) };
    }),
  );
  return candidates.sort((a, b) => a.miss - b.miss || a.link.depth - b.link.depth)[0].link;
}

export function compileModel({ lines, points, objects, zones, tables }: WorldModel): World {
  const world = worldFromJson(tables);
  const corners = Object.entries(points)
    .map(([id, { object, at }]): Corner => ({ id: Number(id), site: objects[object], at }))
    // A point may be in the very place of its parent, and must still come after it.
    .sort((a, b) => pointChain(world, idOf(a)).length - pointChain(world, idOf(b)).length);
  const relinked: Links = new Map();
  linkCorners(corners, (corner, links) => {
    const stored = storedLink(world, corner, links);
    if (stored) return stored;
    const link =
      exactLink(corner, links) ?? nearestLink(corner, links, tripleOf(offsetFromAnchor(world, idOf(corner))));
    // Later corners must be measured from where this one has come to rest.
    relinked.set(Object.assign(corner, { at: placeOf(link) }), link);
    return link;
  });
  storeLinks(world, relinked, idOf);

  for (const [line, { ends, range }] of lines.entries()) {
    [world.lineStartPointId[line], world.lineEndPointId[line]] = ends;
    world.maxLineDistance[line] = range;
  }
  for (const site of objects) storeSite(world, site);
  storeZones(world, zones);
  return world;
}
