import { CELL, ObjectId, type World } from '../../../engine/game/index.ts';
import { lineSegments } from '../../../engine/world/index.ts';
import { between, plus, type Vec, vec } from '../../kit/vec.ts';
import { area, dot, path, type ShapeList } from '../../kit/views/shapes.ts';
import { BRIDGE_ANCHOR, CABLE } from './experiments/approach.ts';

function square(centre: Vec, cells: number): Vec[] {
  const half = cells * CELL;
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ].map(([x, z]) => plus(centre, vec(x * half, 0, z * half)));
}

/** The cable, its cube round a plane that faces north, and the range of the whole bridge. */
export function rangeShapes(world: World, plane: Vec, listed: boolean): ShapeList {
  const [lineCells, objectCells] = [world.maxLineDistance[CABLE], world.maxObjDistance[ObjectId.bridge]];
  const [{ from, to }] = lineSegments(world, CABLE);
  const edge = vec(BRIDGE_ANCHOR.x - 12500, 0, BRIDGE_ANCHOR.z - objectCells * CELL);
  const outer = path(square(BRIDGE_ANCHOR, objectCells), {
    tone: 'purple',
    term: 'object-range',
    dashed: true,
    label: 'the bridge’s range',
    labelAt: edge,
  });
  return [
    dot(between(from, to), {
      tone: listed ? 'orange' : 'grey',
      weight: 'bold',
      term: `line-${CABLE}`,
      label: `line ${CABLE}`,
      side: 'right',
    }),
    outer,
    area(square(plane, lineCells), {
      tone: 'gold',
      term: 'cube',
      label: `line ${CABLE}’s cube`,
      labelAt: plus(plane, vec(0, 0, -lineCells * CELL)),
    }),
  ];
}
