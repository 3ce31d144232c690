import type { JSX } from 'preact';
import { type Game, Indicator, rememberedLine } from '../../../engine/game/index.ts';
import { dashboardPicture } from '../../../engine/render/index.ts';
import { Stepper } from '../../kit/controls/Stepper.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { area, ring, type Shape, type Style } from '../../kit/views/shapes.ts';
import { CloseUp } from './CloseUp.tsx';
import { altimeterAfter } from './experiments/bite.ts';
import { cornersOf } from './outline.ts';

const FIELDS = { step: integer(1, 4, 3) };
const RUBBED_OUT = 2;
const TOP_OF_THE_ALTIMETER = [6, 38, 204, 237] as const;

export const declaration = declareFigure({ id: 'bite', fields: FIELDS, world: 'none' });

function ringOnTip(game: Game, hand: number, style: Style): Shape {
  const { x, row, width, height, down } = rememberedLine(game, hand);
  return ring(vec(x + width - 1, row + (down ? height - 1 : 1 - height)), { tone: 'blue', ...style });
}

export function Bite({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { step } = figure.state;
  const { game, missing } = altimeterAfter(step);
  const lost = formatCount(missing.length, 'pixel');
  const [name, words] = [
    ['Together.', 'The long hand lies over the short one, and its turn is next.'],
    ['Rub it out.', `Drawn in black, the long hand takes ${lost} of the short one with it.`],
    ['Draw it again.', `The long hand has moved on, and the short one is left with ${lost} missing.`],
    ['Six frames later.', 'The short hand’s own turn comes round, and it is whole again.'],
  ][step - 1];
  const shapes = [
    missing.map((pixel) => area(cornersOf(pixel), { tone: 'orange', term: 'bitten' })),
    ringOnTip(game, Indicator.shortHand, { label: 'short hand', side: 'right' }),
    step !== RUBBED_OUT &&
      ringOnTip(game, Indicator.longHand, { label: 'long hand', side: step < RUBBED_OUT ? 'left' : 'below' }),
  ];
  return (
    <Figure of={figure} caption={children} summary={`${name} ${words}`}>
      <CloseUp
        label="The altimeter, magnified"
        picture={dashboardPicture(game)}
        box={TOP_OF_THE_ALTIMETER}
        shapes={shapes}
      />
      <Stepper label="Step" {...figure.bind('step')} name={name}>
        {words}
      </Stepper>
    </Figure>
  );
}
