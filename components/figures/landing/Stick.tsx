import type { JSX } from 'preact';
import { CONTROL_TRAVEL } from '../../../engine/game/flight/controls.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Toggle } from '../../kit/controls/Toggle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { flag, integer } from '../../kit/figure/fields.ts';
import { Controls, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount, formatNumber } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Chart, series } from '../../kit/views/Chart.tsx';
import { area, type Shape } from '../../kit/views/shapes.ts';
import { moveStick, STICK_FRAMES, TAP_DELAY } from './experiments/stick.ts';

const FIELDS = { held: integer(1, 40, 22), tap: flag(true) };
const TOP = 150;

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
  const end = STICK_FRAMES - 3;
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Chart
        label="The positions of the elevator and the ailerons in each frame"
        height={280}
        x={{ label: 'frame', domain: [0, STICK_FRAMES] }}
        y={{ label: 'steps from the centre', domain: [0, TOP], ticks: [0, 40, 80, CONTROL_TRAVEL.greatest] }}
        shapes={[
          band(0, held, 'held', 'right'),
          tap && band(held + TAP_DELAY - 1, held + TAP_DELAY, 'tap', 'left'),
          series(elevator, {
            tone: 'blue',
            term: 'elevator',
            weight: 'bold',
            label: 'elevator',
            labelAt: vec(end, pitch),
            side: 'above',
          }),
          series(ailerons, {
            tone: 'purple',
            term: 'ailerons',
            dashed: true,
            label: 'ailerons',
            labelAt: vec(end, roll),
            side: roll ? 'below' : 'above',
          }),
        ]}
      />
      <Controls>
        <Slider label="Hold for" {...figure.bind('held')} format={(frames) => formatCount(frames, 'frame')} />
        <Toggle label="Then tap the opposite keys" {...figure.bind('tap')} />
      </Controls>
      <Status>{status}</Status>
    </Figure>
  );
}
