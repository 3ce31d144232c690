import { greatest } from 'd3-array';
import type { JSX } from 'preact';
import { gameFacing, turnInGame } from '../../kit/blank-game.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Controls, More, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { viewpoint } from '../../kit/figure/viewpoint.ts';
import { formatDegrees, formatVector } from '../../kit/format.ts';
import { toAngle, vec } from '../../kit/vec.ts';
import { Scene } from '../../kit/views/Scene.tsx';
import { ErrorChart } from './ErrorChart.tsx';
import { errorsOf, type MatrixId } from './experiments/attitude.ts';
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
  const errorsIn = (id: MatrixId): number[] => errorsOf(game, id, rotation);
  const worst = greatest(MATRICES.flatMap(errorsIn), Math.abs) ?? 0;
  const there = turnInGame(game, PROBE, game.matrix1);
  const back = turnInGame(game, there, game.matrix2);
  const status = `Matrix 1 rotates ${formatVector(PROBE)} into ${formatVector(there)}, and matrix 2 brings it back as ${formatVector(back)}.`;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The worst error is ${formatError(worst)}. ${status}`}
      wide
    >
      <Columns>
        <Scene
          label="The plane and its three axes"
          shapes={planeWithAxes(rotation)}
          radius={34}
          height={320}
          phoneHeight={210}
          view={figure.state}
          onTurn={figure.set}
        />
        <ErrorChart errorsIn={errorsIn} />
      </Columns>
      <Controls>
        <Slider label="Pitch" {...figure.bind('pitch')} format={formatDegrees} />
        <Slider label="Heading" {...figure.bind('heading')} format={formatDegrees} />
        <Slider label="Roll" {...figure.bind('roll')} format={formatDegrees} />
      </Controls>
      <Status phoneLines={3}>{status}</Status>
      <More label="All four matrices as stored, each entry over its error">
        <div class="matrix-tables">
          {MATRICES.map((id) => (
            <MatrixTable key={id} id={id} matrix={game[`matrix${id}`]} errors={errorsIn(id)} />
          ))}
        </div>
      </More>
    </Figure>
  );
}
