import type { JSX } from 'preact';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatDegrees, formatVector } from '../../kit/format.ts';
import { flightFrom } from '../../kit/survey.ts';
import { ORIGIN, type Vec, vec } from '../../kit/vec.ts';
import { Bars } from '../../kit/views/Bars.tsx';
import { CellTable } from '../../kit/views/CellTable.tsx';
import { MapView } from '../../kit/views/MapView.tsx';
import { arrow, dot, paths, ring, segment } from '../../kit/views/shapes.ts';
import { townCycles, turnTown } from './experiments/turning.ts';
import { ANCHOR, CHOSEN, PARENT } from './outline.ts';

const FIELDS = { heading: integer(-40, 30, -20) };
const LONG_WAY = { tone: 'purple', term: 'long-way' } as const;
const OFFSET = { ...PARENT, term: 'offset' } as const;

const cells = ({ x, y, z }: Vec): number[] => [x, y, z];

export const declaration = declareFigure({ id: 'turn-once', fields: FIELDS, world: 'ours' });

export function TurnOnce({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { pose, lines, anchor, offset, tip, longWay } = turnTown(figure.world, figure.state.heading);
  const cycles = townCycles(figure.world);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The anchor is at ${formatVector(anchor)}, and the tip of the spire at ${formatVector(tip)}.`}
      lab={flightFrom(pose)}
      wide
    >
      <Columns>
        <Panel title="Camera space, from above">
          <MapView
            label="The town as it lies from the plane, which always points up the page"
            centre={vec(0, 0, 950)}
            radius={1180}
            height={330}
            phoneHeight={280}
            plane={{ at: ORIGIN, rotation: ORIGIN }}
            shapes={[
              paths(lines, { tone: 'grey', weight: 'fine' }),
              segment(ORIGIN, tip, {
                ...LONG_WAY,
                dashed: true,
                weight: 'fine',
                label: 'the long way',
                side: 'right',
              }),
              arrow(ORIGIN, anchor, ANCHOR),
              ring(anchor, { ...ANCHOR, label: 'anchor', side: 'left' }),
              arrow(anchor, tip, { ...OFFSET, label: 'offset', side: 'left' }),
              dot(tip, { ...CHOSEN, label: 'spire', side: 'above' }),
            ]}
          />
        </Panel>
        <Panel title="In feet from the pilot">
          <CellTable
            label="The tip of the spire, worked out in two ways"
            columns={['Vector', 'right', 'up', 'ahead']}
            rows={[
              { name: 'Anchor', note: 'rotated once', ...ANCHOR, cells: cells(anchor) },
              { name: '+ offset', note: 'rotated cheaply', ...OFFSET, cells: cells(offset) },
              { name: '= spire', note: 'what is drawn', ...CHOSEN, cells: cells(tip) },
              { name: 'The long way', note: 'for comparison', ...LONG_WAY, cells: cells(longWay) },
            ]}
          />
          <Panel title="Cycles to rotate all the town’s corners">
            <Bars
              max={cycles.longWay}
              bars={[
                { name: 'The long way', value: cycles.longWay, ...LONG_WAY },
                { name: 'By offsets', value: cycles.byOffsets, ...OFFSET },
              ]}
            />
          </Panel>
        </Panel>
      </Columns>
      <Controls>
        <Slider label="Heading" {...figure.bind('heading')} format={formatDegrees} />
      </Controls>
    </Figure>
  );
}
