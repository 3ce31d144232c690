import type { JSX } from 'preact';
import { ObjectId, parentPointOf } from '../../../engine/game/index.ts';
import {
  ACORNSVILLE,
  featureOfObject,
  lineEnds,
  offsetFromAnchor,
  pointChain,
  pointOffset,
  VIEWPOINTS,
} from '../../../engine/world/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Controls } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatVector } from '../../kit/format.ts';
import { flightFrom } from '../../kit/survey.ts';
import { ORIGIN, vec } from '../../kit/vec.ts';
import { CellTable, type Row } from '../../kit/views/CellTable.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { dot, ring } from '../../kit/views/shapes.ts';
import { ANCHOR, CHOSEN, chainArrows, outline, PARENT } from './outline.ts';

const LINES = featureOfObject(ObjectId.bridge)?.lines ?? [];
const CORNERS = [...new Set(LINES.flatMap((line) => lineEnds(ACORNSVILLE, line)))].sort((a, b) => a - b);
const DEEPEST = Math.max(...CORNERS.map((point) => pointChain(ACORNSVILLE, point).length));
const FIELDS = { corner: integer(1, CORNERS.length, CORNERS.length) };

/** The end of the sag in the cable, which is on show at first. */
export const FIRST_CORNER = CORNERS[FIELDS.corner.initial - 1];

/** The table keeps room for the longest chain, so that it does not change height. */
function chainRows(point: number): Row[] {
  const chain = pointChain(ACORNSVILLE, point).reverse();
  return Array.from({ length: DEEPEST }, (_, depth) => {
    const link = chain[depth];
    if (link === undefined) return { name: `no link ${depth + 1}`, tone: 'grey', cells: ['', '', '', ''] };
    const parent = depth === 0 ? 'anchor' : parentPointOf(ACORNSVILLE, link);
    const style = link === point ? CHOSEN : PARENT;
    const { x, y, z } = pointOffset(ACORNSVILLE, link).feet;
    return { name: `point ${link}`, ...style, cells: [parent, x, y, z] };
  });
}

export const declaration = declareFigure({ id: 'chain', fields: FIELDS, world: 'ours' });

export function Chain({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { world } = figure;
  const point = CORNERS[figure.state.corner - 1];
  const { x, y, z } = offsetFromAnchor(world, point);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Point ${point} is ${formatVector({ x, y, z })} from the anchor, by way of ${pointChain(world, point).length} links.`}
      lab={flightFrom({ at: VIEWPOINTS.bridge, rotation: ORIGIN })}
    >
      <Scene
        label="The bridge from the south, with arrows from its anchor to one corner"
        view={{ yaw: 0, tilt: 0 }}
        axes={false}
        centre={vec(736, 85, 0)}
        radius={800}
        verticalRadius={150}
        height={190}
        phoneHeight={140}
        shapes={[
          outline(world, LINES),
          CORNERS.map((corner, index) =>
            dot(offsetFromAnchor(world, corner), {
              tone: 'grey',
              onPick: () => figure.set({ corner: index + 1 }),
            }),
          ),
          ring(ORIGIN, { ...ANCHOR, label: 'anchor', side: 'above' }),
          chainArrows(world, point),
        ]}
      />
      <CellTable
        label="The links of the chain, in feet"
        columns={['Link', 'parent', 'east', 'up', 'north']}
        rows={[...chainRows(point), { name: 'Total', cells: ['', x, y, z] }]}
      />
      <Controls>
        <Slider
          label="Corner"
          tone="orange"
          {...figure.bind('corner')}
          format={(corner) => `point ${CORNERS[corner - 1]}`}
        />
      </Controls>
    </Figure>
  );
}
