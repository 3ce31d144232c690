import type { JSX } from 'preact';
import { toFraction } from '../../../engine/replay/index.ts';
import { gameFacing, turnInGame } from '../../kit/blank-game.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatDegrees, formatNumber } from '../../kit/format.ts';
import { ORIGIN, times, toAngle, turned, vec } from '../../kit/vec.ts';
import { CellTable, type Row } from '../../kit/views/CellTable.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { arrow, dot, grid, type ShapeList, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { UNIT_VECTORS } from './experiments/attitude.ts';
import { PLANE_AXES } from './plane-axes.ts';

const FIELDS = { heading: integer(-180, 180, 20) };
const CHURCH = vec(600, 0, 500);
const DUE_EAST = vec(CHURCH.x, 0, 0);
const ON_MAP = { tone: 'grey', weight: 'fine' } as const;
const [WING, NOSE] = [0, 2];

export const declaration = declareFigure({ id: 'two-shadows', fields: FIELDS, world: 'none' });

export function TwoShadows({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const rotation = vec(0, toAngle(figure.state.heading), 0);
  const game = gameFacing(rotation);
  const { x, z } = turnInGame(game, CHURCH, game.matrix1);

  function shadow(axis: number, length: number, words: string): ShapeList {
    const direction = turned(UNIT_VECTORS[axis], rotation);
    const [foot, tip] = [times(direction, length), times(direction, 820)];
    const { tone, term } = PLANE_AXES[axis];
    return [
      segment(ORIGIN, foot, { tone, term, weight: 'bold' }),
      arrow(times(tip, -1), tip, { tone, term, weight: 'hair', label: words, labelAt: tip }),
      segment(CHURCH, foot, { tone, term, weight: 'fine', dashed: true }),
    ];
  }
  function sum(axis: number, total: number): Row {
    const [east, , north] = Array.from(game.matrix1.subarray(3 * axis), (entry) =>
      formatNumber(toFraction(entry), 3),
    );
    return { ...PLANE_AXES[axis], name: PLANE_AXES[axis].label, cells: [`× ${east}`, `× ${north}`, total] };
  }
  const across = `${Math.abs(x)} ft ${x < 0 ? 'left' : 'right'}`;
  const along = `${Math.abs(z)} ft ${z < 0 ? 'behind' : 'ahead'}`;
  return (
    <Figure of={figure} caption={children} summary={`The church is ${across} and ${along}.`}>
      <Scene
        label="The plane and a church, from above"
        view={{ yaw: 0, tilt: 90 }}
        radius={960}
        verticalRadius={900}
        height={380}
        phoneHeight={340}
        shapes={[
          grid(ORIGIN, 200, 9),
          segment(ORIGIN, DUE_EAST, { ...ON_MAP, label: `${CHURCH.x} east`, labelAt: times(DUE_EAST, 0.7) }),
          segment(DUE_EAST, CHURCH, { ...ON_MAP, label: `${CHURCH.z} north`, side: 'right' }),
          spitfire(ORIGIN, rotation, 360),
          shadow(WING, x, `wing: ${across}`),
          shadow(NOSE, z, `nose: ${along}`),
          dot(CHURCH, { tone: 'purple', term: 'church', label: 'church', side: 'right', weight: 'bold' }),
        ]}
      />
      <div style={{ '--name-width': '20%' }}>
        <CellTable
          label="The two sums"
          columns={['Row', `${CHURCH.x} ft east`, `${CHURCH.z} ft north`, 'Sum']}
          rows={[sum(WING, x), sum(NOSE, z)]}
        />
      </div>
      <Slider label="Heading" {...figure.bind('heading')} format={formatDegrees} />
    </Figure>
  );
}
