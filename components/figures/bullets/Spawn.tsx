import type { JSX } from 'preact';
import { parseSubject } from '../../../engine/replay/subject.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Stepper } from '../../kit/controls/Stepper.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, oneOf } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { viewpoint } from '../../kit/figure/viewpoint.ts';
import { formatCell } from '../../kit/format.ts';
import { ORIGIN, vec } from '../../kit/vec.ts';
import { type Cell, CellTable, type Row } from '../../kit/views/CellTable.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { Source } from '../../kit/views/Source.tsx';
import { grid } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { aimedScenario, firingIn, formatAngle, rotationOf } from './experiments/aimed-shot.ts';
import { STEP_TEXTS } from './experiments/spawn-steps.ts';
import { spawnPicture } from './spawn-shapes.ts';
import { ROW_KEYS, rowKey, spawnRows } from './spawn-table.ts';

const FIELDS = {
  step: integer(1, STEP_TEXTS.length, 5),
  pitch: integer(-32, 32, 8),
  heading: integer(-128, 128, 32),
  roll: integer(-128, 128, 16),
  pick: oneOf(['none', ...ROW_KEYS]),
  ...viewpoint({ yaw: -12, tilt: 28 }),
};

function describeWrites(rows: readonly Row[]): string {
  return rows
    .filter(({ cells }) => (cells[0] as Cell).written)
    .map(
      ({ name, cells }) =>
        `${name} is (${cells.map((cell) => formatCell(Number((cell as Cell).value))).join(', ')})`,
    )
    .join('; ');
}

export const declaration = declareFigure({ id: 'spawn', fields: FIELDS, world: 'none' });

export function Spawn({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { step, pick } = figure.state;
  const scenario = aimedScenario(figure.state);
  const steps = firingIn(scenario, figure.world);
  const { call, position, writes } = steps[step - 1];
  const { title, words } = STEP_TEXTS[step - 1];
  const { shapes, centre, radius } = spawnPicture(steps, step);
  const rows = spawnRows(steps.slice(0, step));
  const picked = rows.find(({ name }) => rowKey(name) === pick);
  const linesAtWork = [
    ...call.children.map(({ callerLine }) => callerLine),
    ...writes.filter((write) => write.call === call).map(({ line }) => line),
  ];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Step ${step}. ${title} Now ${describeWrites(rows)}.`}
      lab={{ flight: scenario, position, selection: parseSubject(pick) }}
      wide
    >
      {picked && <style>{`#${figure.id} svg [data-term~=${picked.term?.split(' ')[0]}] { --lit: 1 }`}</style>}
      <Controls>
        <Slider label="Roll" {...figure.bind('roll')} format={formatAngle} />
        <Slider label="Pitch" {...figure.bind('pitch')} format={formatAngle} />
        <Slider label="Heading" {...figure.bind('heading')} format={formatAngle} />
      </Controls>
      <Columns widths={[4, 3]}>
        <Panel>
          <Scene
            label="The plane, and the vectors that FireGuns is working on"
            shapes={[grid(vec(0, -70, 0), 60, 6), spitfire(ORIGIN, rotationOf(figure.state)), shapes]}
            centre={centre}
            radius={radius * 0.92}
            verticalRadius={radius * 0.8}
            height={368}
            phoneHeight={270}
            view={figure.state}
            onTurn={figure.set}
          />
          <Stepper label="Step" {...figure.bind('step')} name={title}>
            {words}
          </Stepper>
        </Panel>
        <CellTable
          label="The cells that FireGuns writes"
          columns={['Cell', 'x', 'y', 'z']}
          rows={rows}
          picked={picked?.name}
          onPick={(name) => figure.set({ pick: name === picked?.name ? 'none' : rowKey(name) })}
        />
      </Columns>
      <Columns widths={[4, 3]}>
        <Source name={call.name} marked={linesAtWork} rows={5} />
        <Source name="fireGuns" marked={[call.callerLine]} rows={5} />
      </Columns>
    </Figure>
  );
}
