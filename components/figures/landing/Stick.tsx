import type { JSX } from 'preact';
import { CONTROL_TRAVEL } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Toggle } from '../../kit/controls/Toggle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { flag, integer } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount, formatNumber } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Chart, series } from '../../kit/views/Chart.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { area, dot, path, type Shape, segment } from '../../kit/views/shapes.ts';
import { moveStick, STICK_FRAMES, TAP_DELAY } from './experiments/stick.ts';

const FIELDS = { held: integer(1, 40, 22), tap: flag(true) };
const TOP = 150;
const REACH = CONTROL_TRAVEL.greatest;
const ELEVATOR = { tone: 'blue', term: 'elevator' } as const;
const AILERONS = { tone: 'purple', term: 'ailerons' } as const;

/** The stick moves the ailerons by going right, and the elevator by coming back. */
const GATE = [
  area([vec(-REACH, -REACH), vec(-REACH, REACH), vec(REACH, REACH), vec(REACH, -REACH)], {
    tone: 'grey',
    weight: 'hair',
  }),
  segment(vec(0, REACH), vec(0, -REACH), {
    ...ELEVATOR,
    weight: 'hair',
    label: 'climb',
    labelAt: vec(0, -REACH),
    side: 'below',
  }),
  segment(vec(-REACH, 0), vec(REACH, 0), {
    ...AILERONS,
    weight: 'hair',
    label: 'roll right',
    labelAt: vec(REACH / 1.6, 0),
    side: 'above',
  }),
];

/** The frames in which keys are down. */
function band(from: number, to: number, label: string, side: 'left' | 'right'): Shape {
  const corners = [vec(from, 0), vec(from, TOP), vec(to, TOP), vec(to, 0)];
  return area(corners, { tone: 'grey', weight: 'hair', label, labelAt: vec(from, TOP - 12), side });
}

export const declaration = declareFigure({ id: 'stick', fields: FIELDS, world: 'none' });

export function Stick({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { held, tap } = figure.state;
  const { elevator, ailerons } = moveStick(held, tap);
  const [pitch, roll] = [elevator[STICK_FRAMES], ailerons[STICK_FRAMES]];
  const status = `Both reach ${elevator[held]}. The elevator ends at ${formatNumber(pitch)}, and the ailerons at ${formatNumber(roll)}.`;
  const trail = elevator.map((back, frame) => vec(ailerons[frame], -back));
  const end = STICK_FRAMES - 3;
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Columns widths={[1, 2]}>
        <Panel title="The stick, from above">
          <Scene
            label="The path of the stick"
            view={{ yaw: 0, tilt: 0 }}
            radius={170}
            height={260}
            phoneHeight={170}
            axes={false}
            shapes={[GATE, path(trail, { weight: 'fine' }), dot(trail[STICK_FRAMES], { weight: 'bold' })]}
          />
        </Panel>
        <Panel title="Frame by frame">
          <Chart
            label="The positions of the elevator and the ailerons in each frame"
            height={260}
            phoneHeight={220}
            x={{ label: 'frame', domain: [0, STICK_FRAMES] }}
            y={{ label: 'steps from the centre', domain: [0, TOP], ticks: [0, 40, 80, REACH] }}
            shapes={[
              band(0, held, 'held', 'right'),
              tap && band(held + TAP_DELAY - 1, held + TAP_DELAY, 'tap', 'left'),
              series(elevator, {
                ...ELEVATOR,
                weight: 'bold',
                label: 'elevator',
                labelAt: vec(end, pitch),
                side: 'above',
              }),
              series(ailerons, {
                ...AILERONS,
                dashed: true,
                label: 'ailerons',
                labelAt: vec(end, roll),
                side: roll ? 'below' : 'above',
              }),
            ]}
          />
        </Panel>
      </Columns>
      <Controls>
        <Slider label="Hold for" {...figure.bind('held')} format={(frames) => formatCount(frames, 'frame')} />
        <Toggle label="Then tap the opposite keys" {...figure.bind('tap')} />
      </Controls>
      <Status>{status}</Status>
    </Figure>
  );
}
