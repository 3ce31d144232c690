import type { JSX } from 'preact';
import { strokesAt } from '../../../engine/questions/index.ts';
import { traceFrame } from '../../../engine/trace/index.ts';
import { lineEnds } from '../../../engine/world/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime } from '../../kit/readings.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { CellTable, type Row } from '../../kit/views/CellTable.tsx';
import { ring } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { TREE_FLIGHT } from '../../scenarios/lines-tree.ts';
import { placedEnd } from './experiments/line-ends.ts';
import './two-ends.css';

const TREE_LINES = [56, 57, 58, 59];
const FIELDS = { frame: integer(4, 39, 35), line: integer(56, 59, 56) };
const ENDS = [
  { role: 'start', tone: 'green', side: 'below' },
  { role: 'end', tone: 'purple', side: 'above' },
] as const;

export const declaration = declareFigure({
  id: 'two-ends',
  fields: FIELDS,
  world: 'ours',
  scenarios: [TREE_FLIGHT],
});

/** From a row of the line tables, to two points, to pixels. */
export function TwoEnds({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { world } = figure;
  const { frame, line } = figure.state;
  const timeline = flight(TREE_FLIGHT, world);
  const trace = traceFrame(timeline, frame);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(trace.end) });
  const ends = lineEnds(world, line).map((point, index) => ({
    point,
    ...ENDS[index],
    ...placedEnd(trace, point),
  }));
  const lineRows = TREE_LINES.map(
    (id): Row => ({
      name: `line ${id}`,
      tone: id === line ? 'orange' : 'grey',
      term: `line-${id}`,
      cells: lineEnds(world, id),
    }),
  );
  const pointRows = ends.map(
    ({ point, role, tone, fromPilot, onScreen }): Row => ({
      name: `point ${point}`,
      note: role,
      tone,
      term: role,
      cells: [fromPilot?.x, fromPilot?.y, fromPilot?.z, onScreen?.x, onScreen?.y].map((value) => ({ value })),
    }),
  );
  const whereabouts = ends.map(
    ({ point, onScreen }) =>
      `point ${point}${onScreen ? `, at column ${onScreen.x} and row ${onScreen.y}` : ''}`,
  );
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`In frame ${frame}, line ${line} runs from ${whereabouts.join(', to ')}.`}
      lab={{ flight: TREE_FLIGHT, position: { frame }, selection: { kind: 'line', id: line } }}
      wide
    >
      <Columns widths={[2, 3]}>
        <div class="two-ends">
          <Panel title="1. Look up the line’s two points">
            <CellTable
              label="The tree’s rows of the line tables"
              columns={['Line', 'lineStartPointId', 'lineEndPointId']}
              rows={lineRows}
              picked={`line ${line}`}
              onPick={(name) =>
                figure.set({ line: TREE_LINES[lineRows.findIndex((row) => row.name === name)] })
              }
            />
          </Panel>
          <Panel title="2. Find each in feet from the pilot, then in pixels">
            <CellTable
              label="The line’s two points"
              columns={['Point', 'right', 'up', 'ahead', 'column', 'row']}
              rows={pointRows}
            />
          </Panel>
        </div>
        <Panel title="3. Join them up">
          <Canopy
            label="The view from the cockpit, flying past a tree"
            screen={trace.end}
            strokes={strokesAt(timeline, frame)}
            highlights={[{ line }]}
            shapes={ends.map(
              ({ point, role, tone, side, onScreen }) =>
                onScreen && ring(onScreen, { tone, side, term: role, label: `point ${point}` }),
            )}
            onPick={(picked) =>
              picked !== undefined && TREE_LINES.includes(picked) && figure.set({ line: picked })
            }
          />
          <Scrubber {...playback} />
        </Panel>
      </Columns>
    </Figure>
  );
}
