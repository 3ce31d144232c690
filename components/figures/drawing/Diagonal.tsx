import type { JSX } from 'preact';
import type { Stroke } from '../../../engine/game/index.ts';
import { clipBestEndOfLine, isInView, VIEW } from '../../../engine/game/index.ts';
import { bareScreenOf } from '../../kit/blank-game.ts';
import { Handle } from '../../kit/controls/Handle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCell } from '../../kit/format.ts';
import { between, clamp, lengthOf, minus, plus, times, type Vec, vec } from '../../kit/vec.ts';
import { Surround } from '../../kit/views/Surround.tsx';
import { arrow, ring, type ShapeList, segment } from '../../kit/views/shapes.ts';
import { strokeBetween } from './experiments/ends.ts';

const REACH = { x: 60, y: 45 };
const [LEFT, RIGHT, BOTTOM, TOP] = [
  VIEW.left - REACH.x,
  VIEW.right + REACH.x,
  VIEW.bottom - REACH.y,
  VIEW.top + REACH.y,
];
const FIELDS = {
  ax: integer(LEFT, RIGHT, -45),
  ay: integer(BOTTOM, TOP, 50),
  bx: integer(LEFT, RIGHT, 195),
  by: integer(BOTTOM, TOP, 175),
};
const FALLING = [vec(VIEW.left, VIEW.top), vec(VIEW.right, VIEW.bottom)] as const;
const RISING = [vec(VIEW.left, VIEW.bottom), vec(VIEW.right, VIEW.top)] as const;
const FIRST = { tone: 'orange', term: 'first-pixel' } as const;

function describe(a: Vec, b: Vec, stroke: Stroke | null): string {
  if (stroke?.twoWay)
    return `The line meets the diagonal at (${stroke.x}, ${stroke.y}), and is drawn both ways from there. One division.`;
  if (isInView(a) && isInView(b))
    return 'Both ends are inside, so the line is drawn from one to the other. No division.';
  if (stroke)
    return 'One end is inside, so the line starts there and runs until it meets the border. No division.';
  if (!clipBestEndOfLine(a, b))
    return 'Both ends are beyond the same edge, so the line is rejected at once. No division.';
  return 'The line does not meet the diagonal inside the view, so it is rejected.';
}

/** A short arrow beside the line for each way in which it is drawn from its first pixel. */
function runArrows(a: Vec, b: Vec, stroke: Stroke): ShapeList {
  const slope = vec(
    Math.abs(b.x - a.x) * (stroke.left ? -1 : 1),
    Math.abs(b.y - a.y) * (stroke.down ? -1 : 1),
  );
  const way = times(slope, 1 / (lengthOf(slope) || 1));
  const beside = plus(vec(stroke.x, stroke.y), times(vec(-way.y, way.x), stroke.left ? -7 : 7));
  return (stroke.twoWay ? [1, -1] : [1]).map((sign) =>
    arrow(plus(beside, times(way, 7 * sign)), plus(beside, times(way, 27 * sign)), FIRST),
  );
}

export const declaration = declareFigure({ id: 'diagonal', fields: FIELDS, world: 'none' });

export function Diagonal({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { ax, ay, bx, by } = figure.state;
  const [a, b] = [vec(ax, ay), vec(bx, by)];
  const stroke = strokeBetween(a, b);
  const status = describe(a, b, stroke);
  const course = minus(b, a);
  const [from, to] = course.x < 0 === course.y < 0 ? FALLING : RISING;
  const needsDiagonal = !isInView(a) && !isInView(b) && clipBestEndOfLine(a, b) !== null;
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Surround
        label="A line across the view, and the diagonal that it is clipped to"
        screen={bareScreenOf(stroke ? [stroke] : [])}
        square
        margin={{ x: REACH.x + 14, y: REACH.y + 14 }}
        height={440}
        phoneHeight={330}
        shapes={[
          segment(a, b, { tone: 'blue', weight: 'fine', dashed: true }),
          stroke
            ? [
                ring(vec(stroke.x, stroke.y), { ...FIRST, label: 'first pixel', side: 'below' }),
                runArrows(a, b, stroke),
              ]
            : false,
          needsDiagonal &&
            segment(between(from, to, -1), between(from, to, 2), {
              tone: 'green',
              weight: 'hair',
              faint: true,
            }),
          needsDiagonal &&
            segment(from, to, {
              tone: 'green',
              term: 'diagonal',
              label: 'diagonal',
              labelAt: between(from, to, 0.8),
            }),
        ]}
      >
        {(project, pixelAt) =>
          (['a', 'b'] as const).map((name, index) => {
            const end = [a, b][index];
            return (
              <Handle
                key={name}
                label={`The ${index ? 'end' : 'start'} of the line, at ${formatCell(end.x)}, ${formatCell(end.y)}`}
                tone="blue"
                at={project(end)}
                onMove={(spot) => {
                  const { x, y } = pixelAt(spot);
                  figure.set({ [`${name}x`]: clamp(x, LEFT, RIGHT), [`${name}y`]: clamp(y, BOTTOM, TOP) });
                }}
              />
            );
          })
        }
      </Surround>
      <Status lines={2} phoneLines={2}>
        {status}
      </Status>
    </Figure>
  );
}
