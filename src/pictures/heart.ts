// The pictures of "Lines, points and bullets".

import { range } from 'd3-array';
import { formatNumber } from '../../components/kit/format.ts';
import { between, vec } from '../../components/kit/vec.ts';
import { readPoint } from '../../engine/game/index.ts';
import { labelsAt, PIECES, VARIABLE_LABELS } from '../../engine/machine/index.ts';
import { AXES, isTrailPoint, scenerySegments } from '../../engine/world/index.ts';
import { drawnIn, flown, isOf, pickedOut, world } from './flown.ts';
import { words } from './lettering.ts';
import { block, dot, INK, lines as joinUp, type Marks, moved, strokes, viewFitting } from './pen.ts';

const SCREEN_MEMORY = 0x5800;
const BYTES_TO_A_SQUARE = 64;

function colourOfMemory(address: number): string {
  if (address >= SCREEN_MEMORY) return INK.orange;
  if (labelsAt(PIECES, address).length > 0) return INK.blue;
  return labelsAt(VARIABLE_LABELS, address).length > 0 ? INK.green : INK.dim;
}

/** All 32 KB: code, tables and screen. */
export function machine(): Marks {
  return range(32_768 / BYTES_TO_A_SQUARE).map((square) => {
    const area = { x: 25 + 8.5 * (square >> 4), y: 13 + 8.5 * (square % 16), width: 6.5, height: 6.5 };
    return block(area, colourOfMemory((square + 0.5) * BYTES_TO_A_SQUARE));
  });
}

/** The bridge, each line with its own colour and its number. */
export function lines(): Marks {
  const colours = [INK.orange, INK.blue, INK.green, INK.purple, INK.gold];
  const bridge = scenerySegments(world).filter(isOf('bridge'));
  const ends = bridge.flatMap(({ from, to }) => [from, to]);
  const view = viewFitting(ends, { x: 24, y: 24, width: 272, height: 116 }, 42, 6);
  return bridge.map(({ line, from, to }, index) => {
    const colour = colours[index % colours.length];
    const middle = view(between(from, to, index === 1 ? 0.75 : 0.5));
    return [
      joinUp([[view(from), view(to)]], colour, 1.8),
      dot(middle, '#000', 7.5),
      words(String(line), vec(middle.x, middle.y + 3.2), { size: 9, colour, align: 0.5 }),
    ];
  });
}

/** Some rows of the point table, with a shot in the air. */
export function points(): Marks {
  const game = flown('points-shot').stateAt(40);
  return range(93, 101).map((id, row) => {
    const y = 24 + 17 * row;
    const style = { size: 12, align: 1, colour: isTrailPoint(id) ? INK.orange : INK.grey };
    const point = readPoint(game, id);
    return [
      isTrailPoint(id) ? block({ x: 20, y: y - 12, width: 280, height: 15 }, '#2b1c0e') : '',
      words(String(id), vec(52, y), { ...style, colour: INK.white }),
      AXES.map((axis, column) => words(formatNumber(point[axis]), vec(134 + 78 * column, y), style)),
    ];
  });
}

/** The two trails, just after the guns fire. */
export function bullets(): Marks {
  const drawn = drawnIn('bullets-straight', 2);
  const bolder = moved([strokes(drawn.filter(isOf('bullets')), INK.orange)], vec(0, 1));
  return [pickedOut(drawn, 'bullets', INK.orange), bolder];
}
