import { range } from 'd3-array';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FULL_THROTTLE } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Status } from '../../kit/figure/layout.tsx';
import { useAskingFigure } from '../../kit/figure/use-asking-figure.ts';
import type { FigureProps } from '../../kit/figure/use-figure.ts';
import { formatFeet, formatNumber, formatPercent } from '../../kit/format.ts';
import { type Vec, vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { path, ring } from '../../kit/views/shapes.ts';
import { FRAMES } from './experiments/hands-off.ts';
import { HANDS_OFF } from './experiments/questions.ts';
import { airflowAt, blow, planeAt } from './experiments/tunnel.ts';
import { THRUST } from './force-arrows.ts';

const FIELDS = { throttle: integer(600, 1000, 840) };
const TRIM = { tone: 'gold', term: 'trim' } as const;
const SPEEDS = [200, 260] as const;

/** With the air straight along the plane, all that is left of the tail's load is the trim. */
function trimAgainstSpeed(): Vec[] {
  const game = planeAt();
  return range(...SPEEDS, 0.25).map((mph) => vec(mph, blow(game, airflowAt(mph)).tailLoad));
}

export const declaration = declareFigure({ id: 'staircase', fields: FIELDS, world: 'none' });

export function Staircase({ children }: FigureProps): JSX.Element {
  const figure = useAskingFigure(declaration, HANDS_OFF, ({ throttle }) => throttle);
  const stairs = useMemo(trimAgainstSpeed, []);
  const { speeds, mph, climb } = figure.answer;
  const edge = stairs.findIndex(({ x }) => x > speeds[0].y + 0.5);
  const moved = `${formatFeet(Math.abs(climb))} ${climb < 0 ? 'lower' : 'higher'}`;
  const status = `After ${FRAMES} frames the plane is doing ${formatNumber(mph)} mph, and is ${moved}.`;
  return (
    <Figure of={figure} caption={children} summary={status} wide>
      <Columns>
        <Chart
          label="The trim against speed, which rises in steps"
          phoneHeight={200}
          x={{ label: 'speed, mph', domain: SPEEDS }}
          y={{ label: 'nose-up trim', domain: [72, 144], ticks: [80, 96, 112, 128, 144] }}
          shapes={[
            path(stairs, TRIM),
            ring(vec(speeds[0].y, stairs[edge].y - 4), { label: 'cruises on this edge', side: 'right' }),
          ]}
        />
        <Chart
          label="The speed in each frame after the throttle is moved"
          phoneHeight={200}
          x={{ label: 'frames since the throttle moved', domain: [0, FRAMES] }}
          y={{ label: 'speed, mph', domain: [224, 238] }}
          shapes={[path(speeds)]}
        />
      </Columns>
      <Slider
        label="Throttle"
        {...figure.bind('throttle')}
        format={(at) => formatPercent(at, FULL_THROTTLE)}
        step={20}
        tone={THRUST.tone}
      />
      <Status>{status}</Status>
    </Figure>
  );
}
