import type { JSX } from 'preact';
import { BOUNTY, Stage } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { viewpoint } from '../../kit/figure/viewpoint.ts';
import { formatHex } from '../../kit/format.ts';
import { plus, vec } from '../../kit/vec.ts';
import { type Cell, CellTable } from '../../kit/views/CellTable.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { ALIEN, feederShape, WEAK_SPOT, weakSpotShape } from './alien-shapes.ts';
import { FEEDER_POINTS, type Feeder, feederAt } from './experiments/attack-run.ts';

const FIELDS = { doublings: integer(0, Stage.smallest, 2), ...viewpoint({ yaw: -8, tilt: 28 }) };
const STAGES = [0, 1, 2, 3];

function bytesOf(feeder?: Feeder): Cell[] {
  return FEEDER_POINTS.map((point) => ({ value: feeder?.game.objectPoint.z[point] }));
}

export const declaration = declareFigure({ id: 'growth', fields: FIELDS, world: 'current' });

export function Growth({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const stage = Stage.smallest - figure.state.doublings;
  const feeders = STAGES.map((each) => feederAt(figure.world, each));
  const [now, before] = [feeders[stage], feeders[stage + 1]];
  const size = `${now.size.x} × ${now.size.y} × ${now.size.z}`;
  const points = 10 * BOUNTY.feeder[stage];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The weak spot is ${size} feet, and is worth ${points} points.`}
    >
      <Scene
        label="A feeding alien at its four sizes, and its weak spot"
        view={figure.state}
        onTurn={figure.set}
        centre={plus(feeders[0].centre, vec(75, -30, 60))}
        fit={feeders.map((each) => [feederShape(each.game), weakSpotShape(each)])}
        radius={275}
        verticalRadius={150}
        height={320}
        phoneHeight={250}
        shapes={[
          feeders.map(
            (other) =>
              other !== now && feederShape(other.game, { tone: 'grey', weight: 'hair', term: undefined }),
          ),
          feederShape(now.game),
          weakSpotShape(now),
        ]}
      />
      <Slider label="Doublings" {...figure.bind('doublings')} tone={ALIEN.tone} />
      <CellTable
        label="The four bytes that hold the alien’s size"
        columns={['point', ...FEEDER_POINTS.map(String)]}
        rows={[
          { name: 'z byte, before', tone: 'grey', cells: bytesOf(before) },
          { name: 'z byte, now', ...ALIEN, cells: bytesOf(now) },
        ]}
        format={(byte) => formatHex(byte, 2)}
      />
      <Readout
        readings={[
          { name: 'Weak spot, in feet', value: size, ...WEAK_SPOT },
          { name: 'Points for a kill', value: points },
        ]}
      />
    </Figure>
  );
}
