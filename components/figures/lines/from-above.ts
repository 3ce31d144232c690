// What the figures draw on their maps.

import { VIEW } from '../../../engine/game/drawing/screen.ts';
import type { Game } from '../../../engine/game/game.ts';
import { STRAIGHT_AHEAD } from '../../../engine/game/geometry/projection.ts';
import { lineEnds, pointPosition } from '../../../engine/world/geometry.ts';
import { planeOf } from '../../kit/readings.ts';
import { plus, turned, type Vec, vec } from '../../kit/vec.ts';
import { area, path, type ShapeList, segment } from '../../kit/views/shapes.ts';

/** Far enough to run off the edge of the map. */
const REACH = 60000;
/** How many columns from straight ahead a point lands if it is as far to the side as it is ahead. */
const COLUMNS_AT_45_DEGREES = 256;

/** The wedge and the window, as they would be with the wings level. */
export function wedgeShapes(game: Game): ShapeList {
  const { at, rotation } = planeOf(game);
  const ahead = (slope: number, feet = REACH): Vec =>
    plus(at, turned(vec(slope * feet, 0, feet), vec(0, rotation.y, 0)));
  const window = (STRAIGHT_AHEAD.x - VIEW.left) / COLUMNS_AT_45_DEGREES;
  return [
    area([ahead(-window), at, ahead(window)], {
      tone: 'grey',
      term: 'window',
      label: 'window',
      labelAt: ahead(0, 11000),
    }),
    path([ahead(-1), at, ahead(1)], {
      tone: 'green',
      term: 'wedge',
      label: 'wedge',
      labelAt: ahead(1, 7500),
      side: 'right',
      dashed: true,
    }),
  ];
}

/** The lines in `linesToShow`, with each tree and hill in the one place where it stands just now. */
export function listedShapes(game: Game): ShapeList {
  return game.linesToShow.map((line) => {
    const [from, to] = lineEnds(game.world, line).map((point) => pointPosition(game.world, point, game));
    return from && to && segment(from, to, { tone: 'blue', term: `line-${line} linesToShow` });
  });
}
