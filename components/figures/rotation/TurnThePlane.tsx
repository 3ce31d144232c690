import { greatest } from 'd3-array';
import type { JSX } from 'preact';
import { gameFacing, turnInGame } from '../../kit/blank-game.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { viewpoint } from '../../kit/figure/viewpoint.ts';
import { formatDegrees, formatVector } from '../../kit/format.ts';
import { toAngle, vec } from '../../kit/vec.ts';
import { Scene } from '../../kit/views/Scene.tsx';
import { errorsOf } from './experiments/attitude.ts';
import { formatError, MatrixTable } from './MatrixTable.tsx';
import { planeWithAxes } from './plane-axes.ts';

const FIELDS = {
  pitch: integer(-90, 90, 20),
  heading: integer(-180, 180, 40),
  roll: integer(-180, 180, 30),
  ...viewpoint({ yaw: -24, tilt: 26 }),
};
const MATRICES = [1, 2, 3, 4] as const;
export const PROBE = vec(1000, 1000, 1000);

export const declaration = declareFigure({ id: 'turn-the-plane', fields: FIELDS, world: 'none' });

export function TurnThePlane({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { pitch, heading, roll } = figure.state;
  const rotation = vec(toAngle(pitch), toAngle(heading), toAngle(roll));
  const game = gameFacing(rotation);
  const errors = MATRICES.map((id) => errorsOf(game, id, rotation));
  const worst = greatest(errors.flat(), Math.abs) ?? 0;
  const there = turnInGame(game, PROBE, game.matrix1);
  const back = turnInGame(game, there, game.matrix2);
  const status = `Worst error: ${formatError(worst)}. Matrix 1 turns ${formatVector(PROBE)} into ${formatVector(there)}, and matrix 2 brings it back as ${formatVector(back)}.`;
  return (
    <Figure of={figure} caption={children} summary={status} wide>
      <Columns widths={[4, 5]}>
        <Panel>
          <Scene
            label="The plane and its three axes"
            shapes={planeWithAxes(rotation)}
            radius={34}
            height={290}
            phoneHeight={210}
            view={figure.state}
            onTurn={figure.set}
          />
          <div>
            <Slider label="Pitch" {...figure.bind('pitch')} format={formatDegrees} />
            <Slider label="Heading" {...figure.bind('heading')} format={formatDegrees} />
            <Slider label="Roll" {...figure.bind('roll')} format={formatDegrees} />
          </div>
        </Panel>
        <Panel>
          <div class="matrix-tables">
            {MATRICES.map((id, index) => (
              <MatrixTable key={id} id={id} matrix={game[`matrix${id}`]} errors={errors[index]} />
            ))}
          </div>
          <Status lines={2} phoneLines={3}>
            {status}
          </Status>
        </Panel>
      </Columns>
    </Figure>
  );
}
