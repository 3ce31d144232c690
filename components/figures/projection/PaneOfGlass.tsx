import type { JSX } from 'preact';
import { isInView, STRAIGHT_AHEAD } from '../../../engine/game/index.ts';
import { screenOf } from '../../kit/blank-game.ts';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCell, formatNumber } from '../../kit/format.ts';
import { ORIGIN, plus, times, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { box, dot, ring, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { fateOf, projected } from './experiments/fate.ts';
import { exactOffset, GLASS, viewEdges } from './experiments/lens.ts';
import { Overhead } from './Overhead.tsx';

const FIELDS = { x: integer(-300, 300, 150), z: integer(300, 1000, 650) };
const HALF_SIDE = 50;
const CORNER_HEIGHT = 20;
const CORNER = { tone: 'blue', term: 'corner' } as const;

export const declaration = declareFigure({ id: 'pane-of-glass', fields: FIELDS, world: 'none' });

export function PaneOfGlass({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { x, z } = figure.state;
  const corner = vec(x, CORNER_HEIGHT, z);
  const cube = box(
    plus(corner, vec(-HALF_SIDE, -HALF_SIDE, HALF_SIDE)),
    vec(HALF_SIDE, HALF_SIDE, HALF_SIDE),
  );
  const pixel = projected(corner);
  const exact = exactOffset(corner).x;
  const glass = viewEdges(GLASS);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The corner is at x ${x} and z ${z}, and lands in column ${pixel.x}.`}
      wide
    >
      <Columns widths={[15, 32]}>
        <Panel title="From above">
          <Overhead
            label="The pilot, the glass and a box, from above"
            limits={FIELDS}
            height={378}
            phoneHeight={280}
            grips={[
              { name: 'The corner', at: corner, tone: CORNER.tone, onMove: (x, z) => figure.set({ x, z }) },
            ]}
            shapes={[
              spitfire(ORIGIN, ORIGIN, 130),
              cube,
              segment(...glass, {
                tone: 'green',
                term: 'glass',
                weight: 'bold',
                label: 'glass',
                labelAt: glass[0],
                side: 'left',
              }),
              segment(ORIGIN, vec(0, 0, z), {
                weight: 'fine',
                dashed: true,
                label: `z = ${z}`,
                labelAt: vec(0, 0, 0.75 * z),
                side: x < 0 ? 'right' : 'left',
              }),
              segment(vec(0, 0, z), corner, {
                weight: 'fine',
                dashed: true,
                label: `x = ${formatCell(x)}`,
                side: 'below',
              }),
              segment(ORIGIN, corner, CORNER),
              dot(times(corner, GLASS / z), CORNER),
            ]}
          />
        </Panel>
        <Panel title="From the cockpit">
          <Canopy
            label="The box, as the game draws it"
            screen={screenOf(cube.runs.flatMap(([from, to]) => fateOf(from, to).strokes))}
            shapes={[
              ring(pixel, { ...CORNER, label: 'corner' }),
              dot(
                { ...STRAIGHT_AHEAD, z: 0 },
                { tone: 'grey', label: 'straight ahead', side: x < 0 ? 'right' : 'left' },
              ),
            ]}
          />
          <Readout
            readings={[
              { name: `${GLASS} × x ÷ z`, value: formatNumber(exact, 2) },
              { name: 'Game’s answer', value: formatNumber(pixel.x - STRAIGHT_AHEAD.x) },
              {
                ...CORNER,
                name: isInView(pixel) ? 'Column' : 'Column, unseen',
                value: formatNumber(pixel.x),
              },
            ]}
          />
        </Panel>
      </Columns>
    </Figure>
  );
}
