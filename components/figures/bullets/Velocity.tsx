import type { JSX } from 'preact';
import { LEFT_TAIL, MUZZLE_SPEED, readPoint } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCell, formatNumber, formatVector } from '../../kit/format.ts';
import { milesPerHour } from '../../kit/readings.ts';
import { ORIGIN, type Vec, vec } from '../../kit/vec.ts';
import { Bars } from '../../kit/views/Bars.tsx';
import { CellTable } from '../../kit/views/CellTable.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { arrow, grid, type ShapeList, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import {
  aimedScenario,
  firingIn,
  formatAngle,
  rotationOf,
  StepIndex,
  USUAL_SPEED,
} from './experiments/aimed-shot.ts';
import { BROWNING_SPEED, FRAMES_A_SECOND } from './experiments/speeds.ts';
import { VELOCITY } from './trails.ts';

const FIELDS = { speed: integer(0, 60, USUAL_SPEED), heading: integer(-64, 64, 32) };
const PACES = [
  ['By the airspeed dial', FRAMES_A_SECOND.dial],
  ['By the clock, at best', FRAMES_A_SECOND.fastest],
  ['By the clock, usually', FRAMES_A_SECOND.usual],
] as const;

/** The three legs of a vector: east, then north, then up. */
function legs({ x, y, z }: Vec): ShapeList {
  const style = { dashed: true, weight: 'fine', term: 'legs' } as const;
  return [
    segment(ORIGIN, vec(x, 0, 0), { ...style, label: `${formatCell(x)} east`, side: 'below' }),
    segment(vec(x, 0, 0), vec(x, 0, z), {
      ...style,
      label: `${formatCell(z)} north`,
      side: x < 0 ? 'left' : 'right',
    }),
    segment(vec(x, 0, z), vec(x, y, z), {
      ...style,
      label: `${formatCell(y)} up`,
      side: x < 0 ? 'left' : 'right',
    }),
  ];
}

export const declaration = declareFigure({ id: 'velocity', fields: FIELDS, world: 'none' });

export function Velocity({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { speed } = figure.state;
  const aim = { ...figure.state, pitch: 8, roll: 16 };
  const scenario = aimedScenario(aim);
  const steps = firingIn(scenario, figure.world);
  const [alongNose, inWorld] = [StepIndex.aimVelocity, StepIndex.rotateVelocity].map((index) =>
    readPoint(steps[index].after, LEFT_TAIL.velocity),
  );
  const sum = `${speed} + ${MUZZLE_SPEED}${speed + MUZZLE_SPEED === alongNose.z ? '' : ' − 256'}`;
  const isMoving = alongNose.z > 20;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`${sum} gives ${alongNose.z} feet a frame along the nose, which is ${formatVector(inWorld)} in the world.`}
      lab={{ flight: scenario, position: steps[StepIndex.rotateVelocity].position }}
      wide
    >
      <Controls>
        <Slider
          label="Airspeed"
          {...figure.bind('speed')}
          format={(value) => `${milesPerHour(256 * value)} mph`}
        />
        <Slider label="Heading" {...figure.bind('heading')} format={formatAngle} />
      </Controls>
      <Columns widths={[5, 4]}>
        <Scene
          label="The bullets’ velocity, and its parts east, north and up"
          shapes={[
            grid(vec(0, 0, 100), 50, 6),
            spitfire(ORIGIN, rotationOf(aim), 70),
            arrow(ORIGIN, inWorld, {
              ...VELOCITY,
              weight: 'bold',
              label: `${alongNose.z} ft a frame`,
              side: inWorld.x < 0 ? 'right' : 'left',
            }),
            isMoving && legs(inWorld),
          ]}
          centre={vec(inWorld.x * 0.45, 0, 115)}
          radius={195}
          verticalRadius={112}
          height={330}
          phoneHeight={240}
          view={{ yaw: -22, tilt: 30 }}
          axes={false}
        />
        <Panel>
          <div style={{ '--name-width': '52%' }}>
            <CellTable
              label="Point 228, before and after it is rotated"
              columns={['Point 228', 'x', 'y', 'z']}
              rows={[
                {
                  name: 'In camera space',
                  note: `plane + gun: ${sum}`,
                  cells: Object.values(alongNose),
                },
                {
                  name: 'Along the world’s axes',
                  note: 'rotated by matrix 2',
                  ...VELOCITY,
                  term: 'legs velocity',
                  cells: Object.values(inWorld),
                },
              ]}
            />
          </div>
          <Bars
            max={256 * FRAMES_A_SECOND.dial}
            format={(value) => `${formatNumber(value)} ft/s`}
            bars={[
              {
                name: 'A real Browning .303, standing still',
                value: BROWNING_SPEED,
                tone: 'grey',
                term: 'browning',
              },
              ...PACES.map(([name, pace]) => ({
                name: `${name}: ${formatNumber(pace)} frames a second`,
                value: alongNose.z * pace,
                ...VELOCITY,
              })),
            ]}
          />
        </Panel>
      </Columns>
    </Figure>
  );
}
