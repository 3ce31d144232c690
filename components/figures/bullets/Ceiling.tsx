import type { JSX } from 'preact';
import { wrap16 } from '../../../engine/game/index.ts';
import type { Scenario } from '../../../engine/replay/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { useAskingFigure } from '../../kit/figure/use-asking-figure.ts';
import type { FigureProps } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { area, path, ring, segment } from '../../kit/views/shapes.ts';
import { aimedScenario } from './experiments/aimed-shot.ts';
import { FIRST_SHOT } from './experiments/questions.ts';
import { shotStatus } from './experiments/shot.ts';

const FIELDS = { height: integer(27000, 32000, 31000) };
const [TOP, LAST_MOVE] = [32768, 45];
const UNDERGROUND = [vec(0, 0), vec(LAST_MOVE, 0), vec(LAST_MOVE, -TOP), vec(0, -TOP)];

/** A shot fired 30° upwards. */
export function highShot(height: number = FIELDS.height.initial): Scenario {
  return aimedScenario({ pitch: 21, heading: 0, roll: 0, height });
}

export const declaration = declareFigure({ id: 'ceiling', fields: FIELDS, world: 'none' });

export function Ceiling({ children }: FigureProps): JSX.Element {
  const figure = useAskingFigure(declaration, FIRST_SHOT, ({ height }) => highShot(height));
  const { input: scenario, answer: shot } = figure;
  const heights = shot.moments
    .slice(shot.firedAt, shot.endedAt + 1)
    .map(({ ends }, index) => vec(index + 1, wrap16(ends[0].y)));
  const last = heights[heights.length - 1];
  const status = shotStatus(shot, shot.endedAt);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={status}
      lab={{ flight: scenario, position: { frame: shot.endedAt, part: 3, routine: 'UpdateBullets' } }}
    >
      <Chart
        label="The height of the tails after each move, read as a signed number"
        height={270}
        x={{ label: 'moves', domain: [0, LAST_MOVE] }}
        y={{
          label: 'height in feet, as the ground test reads it',
          domain: [-TOP, TOP],
          ticks: [-TOP, 0, TOP - 1],
        }}
        shapes={[
          area(UNDERGROUND, {
            tone: 'grey',
            term: 'ground',
            label: 'underground',
            labelAt: vec(LAST_MOVE, -4500),
            side: 'left',
          }),
          last.y < 0 &&
            segment(heights[heights.length - 2], last, { tone: 'red', weight: 'fine', dashed: true }),
          path(
            heights.filter(({ y }) => y >= 0),
            { tone: 'blue', weight: 'bold', term: 'tails', label: 'tails', side: 'below' },
          ),
          ring(last, {
            tone: 'red',
            label: last.y < 0 ? 'lands' : 'out of range',
            side: last.y < 0 ? 'above' : 'below',
          }),
        ]}
      />
      <Slider
        label="Fire from"
        {...figure.bind('height')}
        step={100}
        format={(feet) => `${formatNumber(feet)} ft`}
      />
      <Status lines={2} phoneLines={3}>
        {status}
      </Status>
    </Figure>
  );
}
