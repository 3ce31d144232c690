import { range } from 'd3-array';
import type { JSX } from 'preact';
import { FULL_THROTTLE } from '../../../engine/game/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, oneOf } from '../../kit/figure/fields.ts';
import { Controls } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatPercent } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { path, ring } from '../../kit/views/shapes.ts';
import type { Forces } from './experiments/moments.ts';
import { airflowAt, blow, lowerFlaps, lowerWheels, planeAt } from './experiments/tunnel.ts';
import { DRAG, THRUST } from './force-arrows.ts';

const FIELDS = {
  throttle: integer(0, FULL_THROTTLE, FULL_THROTTLE),
  shape: oneOf(['clean', 'wheels', 'flaps']),
};
const SHAPES = [
  ['clean', 'Clean'],
  ['wheels', 'Wheels down'],
  ['flaps', 'Flaps out'],
] as const;
const SPEEDS = range(0, 401, 2);

/** Thrust and drag as the wind rises, and the first speed at which drag wins. */
export function balance(
  throttle: number,
  shape: (typeof SHAPES)[number][0],
): { sweep: (Forces & { mph: number })[]; mph: number; force: number } {
  const game = planeAt();
  game.thrust = throttle;
  if (shape === 'wheels') lowerWheels(game);
  if (shape === 'flaps') lowerFlaps(game);
  const sweep = SPEEDS.map((mph) => ({ mph, ...blow(game, airflowAt(mph)) }));
  const { mph, drag } = sweep.find(({ thrust, drag }) => drag >= thrust) ?? sweep[0];
  return { sweep, mph, force: drag };
}

export const declaration = declareFigure({ id: 'balance', fields: FIELDS, world: 'none' });

export function Balance({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { sweep, mph, force } = balance(figure.state.throttle, figure.state.shape);
  const thrusts = sweep.map((at) => vec(at.mph, at.thrust));
  const drags = sweep.map((at) => vec(at.mph, at.drag));
  return (
    <Figure of={figure} caption={children} summary={`Drag catches up with thrust at ${mph} mph.`}>
      <Chart
        label="Thrust and drag against speed"
        height={280}
        x={{ label: 'speed, mph', domain: [0, 400] }}
        y={{ label: 'force, g', domain: [0, 0.35], ticks: [0, 0.1, 0.2, 0.3] }}
        shapes={[
          ring(vec(mph, force), { label: `${mph} mph`, side: 'above' }),
          path(thrusts, { ...THRUST, label: 'thrust', labelAt: thrusts[mph < 120 ? 85 : 25] }),
          path(drags, { ...DRAG, label: 'drag', labelAt: drags[110], side: 'below' }),
        ]}
      />
      <Controls>
        <Slider
          label="Throttle"
          {...figure.bind('throttle')}
          format={(at) => formatPercent(at, FULL_THROTTLE)}
          step={40}
          tone={THRUST.tone}
        />
        <Choice label="The plane" {...figure.bind('shape')} options={SHAPES} hideLabel />
      </Controls>
    </Figure>
  );
}
