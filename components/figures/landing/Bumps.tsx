import type { JSX } from 'preact';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { toAngle, vec } from '../../kit/vec.ts';
import { Bits } from '../../kit/views/Bits.tsx';
import { Chart, series } from '../../kit/views/Chart.tsx';
import { note, segment } from '../../kit/views/shapes.ts';
import { kicksAt, RIDE_FRAMES, tow, towingMph } from './experiments/grass.ts';
import { PlaneMark } from './PlaneMark.tsx';
import { GRASS } from './styles.ts';

const FIELDS = { speed: integer(1, 9, 5) };
const FACING_RIGHT = vec(0, toAngle(90), 0);

export const declaration = declareFigure({ id: 'bumps', fields: FIELDS, world: 'none' });

export function Bumps({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { speed } = figure.state;
  const { heights, wrecked } = tow(speed);
  const last = heights.length - 1;
  const kicks = kicksAt(speed);
  const fate = wrecked ? `is wrecked after ${formatCount(last, 'frame')}` : 'survives';
  const status = `The kick can be ${kicks.slice(0, -1).join(', ')} or ${kicks.at(-1)}. The plane ${fate}.`;
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Chart
        label="The height of the wheels over the grass, in each frame"
        height={220}
        x={{ label: 'frame', domain: [0, RIDE_FRAMES + 2] }}
        y={{ label: 'feet off the grass', domain: [0, 4], ticks: [0, 1, 2, 3, 4] }}
        shapes={[
          segment(vec(0, 0), vec(RIDE_FRAMES, 0), { ...GRASS, weight: 'bold' }),
          series(heights, { tone: 'blue' }),
          wrecked && note(vec(last, 0.5), 'wrecked', { tone: 'red', side: 'above' }),
        ]}
      >
        {(project, size) => (
          <PlaneMark
            at={project(vec(last, heights[last] + 0.2))}
            wingspan={44}
            rotation={FACING_RIGHT}
            wrecked={wrecked}
            size={size}
          />
        )}
      </Chart>
      <Bits
        name={`The speed: ${formatCount(speed, 'foot', 'feet')} a frame`}
        value={speed}
        width={4}
        meanings={['8', '4', '2', '1']}
      />
      <Slider label="Speed" {...figure.bind('speed')} format={(feet) => `${towingMph(feet)} mph`} />
      <Status>{status}</Status>
    </Figure>
  );
}
