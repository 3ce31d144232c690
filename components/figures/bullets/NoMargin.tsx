import type { JSX } from 'preact';
import { START } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { between, vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { area, dot, ring, segment } from '../../kit/views/shapes.ts';
import { parkedShot } from './experiments/parked-shot.ts';
import { VELOCITY } from './trails.ts';

const FIELDS = { eye: integer(6, 14, START.y) };
const [REACH, DEPTH] = [250, -45];
const EARTH = [vec(-REACH, 0), vec(REACH, 0), vec(REACH, DEPTH), vec(-REACH, DEPTH)];

export const declaration = declareFigure({ id: 'no-margin', fields: FIELDS, world: 'none' });

export function NoMargin({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { eye } = figure.state;
  const { scenario, born, moved, rise, themeStatus } = parkedShot(figure.world, eye);
  const aliensCome = themeStatus < 128;
  const tone = aliensCome ? 'blue' : 'red';
  const outcome = aliensCome ? 'The aliens are coming' : 'No aliens';
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The tail is born at height ${born[0].y}, rises by ${rise} and is tested at ${moved[0].y}. ${outcome}.`}
      lab={{ flight: scenario, position: { frame: 0, part: 3, routine: 'UpdateBullets' } }}
    >
      <Chart
        label="A shot from the parked plane, seen from the side"
        height={290}
        x={{ label: 'feet ahead of the pilot', domain: [-REACH, REACH] }}
        y={{ label: 'height in feet, stretched', domain: [DEPTH, 50] }}
        shapes={[
          area(EARTH, {
            tone: 'grey',
            term: 'ground',
            label: 'underground',
            labelAt: vec(170, -34),
          }),
          segment(born[0], born[1], { tone: 'blue', weight: 'fine', dashed: true }),
          segment(moved[0], moved[1], {
            tone,
            weight: 'bold',
            term: 'trails',
            label: 'after one move',
            labelAt: between(moved[0], moved[1], 0.7),
            side: 'left',
          }),
          dot(vec(0, eye), { label: 'pilot', side: 'left' }),
          dot(born[0], { tone: 'blue', term: 'tails', label: 'tail is born', side: 'right' }),
          ring(moved[0], {
            tone,
            term: 'tails',
            label: `tail is tested at ${formatNumber(moved[0].y)}`,
            side: 'below',
          }),
        ]}
      />
      <Slider label="Pilot’s eye" {...figure.bind('eye')} format={(feet) => `${feet} ft`} />
      <Readout
        readings={[
          { name: 'Tail born at', value: `${formatNumber(born[0].y)} ft`, tone: 'blue', term: 'tails' },
          { name: 'Rises by', value: `${rise} ft`, ...VELOCITY },
          { name: 'The Theme', value: aliensCome ? 'starts' : 'stays off', tone },
        ]}
      />
    </Figure>
  );
}
