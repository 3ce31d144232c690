import type { JSX } from 'preact';
import type { Stroke } from '../../../engine/game/index.ts';
import { pixelsOf } from '../../kit/blank-game.ts';
import { Handle } from '../../kit/controls/Handle.tsx';
import { Toggle } from '../../kit/controls/Toggle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { flag, integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { clamp, plus, vec } from '../../kit/vec.ts';
import { strokeBetween } from './experiments/ends.ts';
import { type GridPixel, PixelGrid } from './PixelGrid.tsx';

const FIELDS = { dx: integer(0, 13, 12), dy: integer(0, 6, 4), backwards: flag(false) };
const START = vec(10, 10);

export const declaration = declareFigure({ id: 'staircase', fields: FIELDS, world: 'none' });

export function Staircase({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { dx, dy, backwards } = figure.state;
  const end = plus(START, vec(dx, dy));
  // Both ends are inside the view, so neither way can be rejected.
  const [there, back] = [strokeBetween(START, end), strokeBetween(end, START)] as Stroke[];
  const { width, height } = there;
  const [major, minor] = [Math.max(width, height), Math.min(width, height)];
  const lit = pixelsOf(backwards ? back : there);
  const other = pixelsOf(backwards ? there : back).filter(
    ({ x, y }) => !lit.some((pixel) => pixel.x === x && pixel.y === y),
  );
  const pixels: GridPixel[] = [
    ...other.map((pixel) => ({ ...pixel, tone: 'orange', term: 'other-way', hollow: true }) as const),
    ...lit.map(
      (pixel, step) => ({ ...pixel, tone: 'blue', term: 'tally', text: (step * minor) % major }) as const,
    ),
  ];
  const status = `${width} wide and ${height} tall: add ${minor} at each pixel, and step aside on reaching ${major}. Drawn the other way, it would differ at ${other.length} of its ${formatCount(lit.length, 'pixel')}.`;
  return (
    <Figure of={figure} caption={children} summary={status}>
      <PixelGrid
        label="A line's pixels, each with its tally"
        origin={plus(START, vec(-1, -1))}
        columns={16}
        rows={9}
        pixels={pixels}
      >
        {(middleOf, side) => (
          <>
            <circle class="end" cx={middleOf(end).x} cy={middleOf(end).y} r={0.8 * side} />
            <Handle
              label={`The end of the line, ${dx} across and ${dy} up`}
              tone="blue"
              at={middleOf(end)}
              step={side}
              onMove={({ x, y }) =>
                figure.set({
                  dx: clamp(Math.round((x - middleOf(START).x) / side), 0, FIELDS.dx.max),
                  dy: clamp(Math.round((middleOf(START).y - y) / side), 0, FIELDS.dy.max),
                })
              }
            />
          </>
        )}
      </PixelGrid>
      <Status lines={2}>{status}</Status>
      <Toggle label="Draw it from the other end" {...figure.bind('backwards')} />
    </Figure>
  );
}
