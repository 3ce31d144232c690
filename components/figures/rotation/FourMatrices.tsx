import type { JSX } from 'preact';
import { gameFacing } from '../../kit/blank-game.ts';
import { Stepper } from '../../kit/controls/Stepper.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { viewpoint } from '../../kit/figure/viewpoint.ts';
import { toAngle, vec } from '../../kit/vec.ts';
import { Scene } from '../../kit/views/Scene.tsx';
import { anglesIn } from './experiments/attitude.ts';
import { MatrixTable } from './MatrixTable.tsx';
import { planeWithAxes } from './plane-axes.ts';

const FIELDS = { step: integer(1, 4, 1), ...viewpoint({ yaw: -24, tilt: 26 }) };
const ROTATION = vec(toAngle(20), toAngle(40), toAngle(30));
const GAME = gameFacing(ROTATION);

const STEPS = [
  {
    id: 3,
    marked: [],
    name: 'Roll 30°.',
    words: 'The sine and cosine of the roll are copied into place, and matrix 3 is done.',
  },
  {
    id: 4,
    marked: [1, 2, 4, 5],
    name: 'Pitch up 20°.',
    words: 'The four shaded entries take one multiplication each, and the rest are copies. That is matrix 4.',
  },
  {
    id: 1,
    marked: [0, 2, 3, 5, 6, 8],
    name: 'Turn right 40°.',
    words:
      'Heights do not change, so the middle column stays. The other six entries take ten multiplications.',
  },
  {
    id: 2,
    marked: [],
    name: 'Transpose.',
    words: 'Write the rows of matrix 1 as columns, and you have the matrix that undoes it.',
  },
] as const;

export const declaration = declareFigure({ id: 'four-matrices', fields: FIELDS, world: 'none' });

export function FourMatrices({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { id, marked, name, words } = STEPS[figure.state.step - 1];
  return (
    <Figure of={figure} caption={children} summary={`Matrix ${id}. ${name} ${words}`}>
      <Columns widths={[7, 5]}>
        <Scene
          label="The plane and its three axes"
          shapes={planeWithAxes(anglesIn(id, ROTATION))}
          radius={34}
          verticalRadius={31}
          height={260}
          phoneHeight={250}
          view={figure.state}
          onTurn={figure.set}
        />
        <MatrixTable id={id} matrix={GAME[`matrix${id}`]} marked={marked} />
      </Columns>
      <Stepper label="Step" {...figure.bind('step')} name={name}>
        {words}
      </Stepper>
    </Figure>
  );
}
