import type { JSX } from 'preact';
import { parseSubject } from '../../../engine/replay/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Stepper } from '../../kit/controls/Stepper.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, oneOf } from '../../kit/figure/fields.ts';
import { Columns, Controls, More, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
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
import './spawn.css';

const FIELDS = {
  step: integer(1, STEP_TEXTS.length, 1),
  pitch: integer(-32, 32, 8),
  heading: integer(-128, 128, 32),
  roll: integer(-128, 128, 16),
  pick: oneOf(['none', ...ROW_KEYS]),
  ...viewpoint({ yaw: -12, tilt: 28 }),
};

const STEP_MS = 1500;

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
  const { shapes, arrivals, centre, radius } = spawnPicture(steps, step);
  const playback = usePlayback(figure, 'step', { ...FIELDS.step, pause: STEP_MS });
  const { objects, workings } = spawnRows(steps.slice(0, step));
  const rows = [...workings, ...objects];
  const picked = rows.find(({ name }) => rowKey(name) === pick);
  const picking = {
    picked: picked?.name,
    onPick: (name: string) => figure.set({ pick: name === picked?.name ? 'none' : rowKey(name) }),
  };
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
      <Columns widths={[4, 3]}>
        <Panel>
          <Scene
            label="The plane, and the shot that FireGuns is building"
            shapes={[grid(vec(0, -70, 0), 60, 6), spitfire(ORIGIN, rotationOf(figure.state)), shapes]}
            centre={centre}
            radius={radius * 0.92}
            verticalRadius={radius * 0.7}
            fit={shapes}
            height={400}
            phoneHeight={300}
            view={figure.state}
            onTurn={figure.set}
          >
            {(project) =>
              arrivals.map(({ at, tone }, index) => {
                const { x, y } = project(at);
                return (
                  <circle key={`${step} ${index}`} class={`arrival tone-${tone}`} cx={x} cy={y} r={13} />
                );
              })
            }
          </Scene>
          <Stepper label="Step" {...figure.bind('step')} onChange={playback.onChange} name={title}>
            {words}
          </Stepper>
        </Panel>
        <Panel>
          <Button primary onClick={playback.onToggle}>
            {playback.playing ? 'Pause' : 'Fire in slow motion'}
          </Button>
          <CellTable
            label="The four ends of the shot"
            columns={['On the map', 'east', 'up', 'north']}
            rows={objects}
            {...picking}
          />
          <Source name={call.name} marked={linesAtWork} rows={8} />
        </Panel>
      </Columns>
      <Controls>
        <Slider label="Roll" {...figure.bind('roll')} format={formatAngle} />
        <Slider label="Pitch" {...figure.bind('pitch')} format={formatAngle} />
        <Slider label="Heading" {...figure.bind('heading')} format={formatAngle} />
      </Controls>
      <More label="The points that it works in, and the whole routine">
        <Columns widths={[4, 3]}>
          <CellTable
            label="The points that FireGuns writes"
            columns={['Point', 'x', 'y', 'z']}
            rows={workings}
            {...picking}
          />
          <Source name="fireGuns" marked={[call.callerLine]} />
        </Columns>
      </More>
    </Figure>
  );
}
