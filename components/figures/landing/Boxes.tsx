import type { JSX } from 'preact';
import type { Box } from '../../../engine/world/index.ts';
import { Handle } from '../../kit/controls/Handle.tsx';
import { Toggle } from '../../kit/controls/Toggle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { flag, integer, type NumberField } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatFeet } from '../../kit/format.ts';
import { clamp, ORIGIN, type Spot, toAngle, type Vec, vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import type { Projection } from '../../kit/views/Shapes.tsx';
import { area, paths } from '../../kit/views/shapes.ts';
import { BRIDGE_LINES, judge, MIDDLE, OVER, UNDER, WHOLE } from './experiments/bridge.ts';
import { PlaneMark } from './PlaneMark.tsx';
import { LOWER_HOLE, SOLID, UPPER_HOLE } from './styles.ts';

const FIELDS = { east: integer(-680, 680, 200), height: integer(10, 230, 36), inverted: flag(false) };

const faceOn = ({ x, y }: Vec): Vec => vec(x - MIDDLE.x, y);

function cornersOf({ min, max }: Box): Vec[] {
  return [min, vec(min.x, max.y), max, vec(max.x, min.y)].map(faceOn);
}

const [whole, over, under] = [WHOLE, OVER, UNDER].map(cornersOf);

/** What is left of the solid is an H: the holes are cut from its top and its bottom. */
const solid = [
  whole[0],
  whole[1],
  over[1],
  over[0],
  over[3],
  over[2],
  whole[2],
  whole[3],
  under[3],
  under[2],
  under[1],
  under[0],
];

const SHAPES = [
  area(solid, { ...SOLID, weight: 'hair', label: 'solid', labelAt: whole[1], side: 'above' }),
  area(over, { ...UPPER_HOLE, weight: 'hair', label: 'safe', labelAt: vec(0, over[1].y - 50) }),
  area(under, { ...LOWER_HOLE, weight: 'hair', label: 'scores', labelAt: vec(-150, 22) }),
  paths(BRIDGE_LINES.map((line) => line.map(faceOn))),
];

/** The place under a pixel of the chart, kept within the fields' limits. */
function placeAt(spot: Spot, project: Projection): { east: number; height: number } {
  const [zero, far] = [ORIGIN, vec(1000, 1000)].map(project);
  const along = (axis: 'x' | 'y', { min, max }: NumberField): number =>
    clamp(Math.round((1000 * (spot[axis] - zero[axis])) / (far[axis] - zero[axis])), min, max);
  return { east: along('x', FIELDS.east), height: along('y', FIELDS.height) };
}

export const declaration = declareFigure({ id: 'boxes', fields: FIELDS, world: 'ours' });

export function Boxes({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { east, height, inverted } = figure.state;
  const { inside, crashed, owed } = judge(east, height, inverted);
  const answer = (isInside: boolean): string => (isInside ? 'inside' : 'outside');
  const verdict = crashed ? 'crashes' : owed ? `is owed ${owed} points` : 'passes, and earns nothing';
  const status = `Here the plane ${verdict}.`;
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Chart
        label="The bridge from the south, with its three boxes"
        height={290}
        phoneHeight={260}
        x={{ label: 'feet from the middle', domain: [-760, 760], ticks: [-500, 0, 500] }}
        y={{ label: 'feet up', domain: [0, 240], ticks: [0, 100, 200] }}
        shapes={SHAPES}
      >
        {(project, size) => (
          <>
            <PlaneMark
              at={project(vec(east, height))}
              wingspan={62}
              rotation={vec(0, 0, toAngle(inverted ? 180 : 0))}
              wrecked={crashed}
              size={size}
            />
            <Handle
              label={`The plane, ${formatFeet(Math.abs(east))} ${east < 0 ? 'west' : 'east'} of the middle and ${formatFeet(height)} up`}
              at={project(vec(east, height))}
              onMove={(to) => figure.set(placeAt(to, project))}
              tone={crashed ? 'red' : 'ink'}
            />
          </>
        )}
      </Chart>
      <Status phoneLines={1}>{status}</Status>
      <Readout
        readings={[
          { name: 'Whole block', value: answer(inside.whole), ...SOLID },
          { name: 'Upper hole', value: answer(inside.over), ...UPPER_HOLE },
          { name: 'Lower hole', value: answer(inside.under), ...LOWER_HOLE },
        ]}
      />
      <Toggle label="Upside down" {...figure.bind('inverted')} />
    </Figure>
  );
}
