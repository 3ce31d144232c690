import { range } from 'd3-array';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Controls, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCell, formatDegrees } from '../../kit/format.ts';
import { ORIGIN, times, toAngle, turned, type Vec, vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { arrow, path, ring, type ShapeList, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { airflowAt, blow, planeAt } from './experiments/tunnel.ts';
import { ANGLE, FROM_THE_SIDE, formatG, LIFT, STALLED, WEIGHT } from './force-arrows.ts';

const FIELDS = { angle: integer(-20, 20, 12), speed: integer(60, 340, 180) };
const ANGLES = range(FIELDS.angle.min, FIELDS.angle.max + 0.1, 0.2);
const PATH_LENGTH = 52;

/** The plane's velocity, and its two parts along the plane's own axes. */
function velocityTriangle(airflow: Vec, rotation: Vec): ShapeList {
  const scaled = times(airflow, PATH_LENGTH / airflow.z);
  const [ahead, tip] = [turned(vec(0, 0, scaled.z), rotation), turned(scaled, rotation)];
  const [noseSide, pathSide] = airflow.y > 0 ? (['below', 'above'] as const) : (['above', 'below'] as const);
  const part = { ...ANGLE, weight: 'fine', dashed: true } as const;
  return [
    segment(ORIGIN, ahead, {
      ...part,
      label: `z = ${airflow.z}`,
      labelAt: times(ahead, 0.7),
      side: noseSide,
    }),
    segment(ahead, tip, { ...part, label: `y = ${formatCell(airflow.y)}`, side: 'right' }),
    arrow(ORIGIN, tip, { label: 'velocity', labelAt: times(tip, 0.7), side: pathSide }),
  ];
}

export const declaration = declareFigure({ id: 'wind-tunnel', fields: FIELDS, world: 'none' });

export function WindTunnel({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { angle, speed } = figure.state;
  const game = useMemo(planeAt, []);
  const curve = useMemo(() => ANGLES.map((at) => vec(at, blow(game, airflowAt(speed, at)).lift)), [speed]);
  const airflow = airflowAt(speed, angle);
  const { lift, stalled } = blow(game, airflow);
  const rotation = vec(toAngle(angle), 0, 0);
  const liftTip = turned(vec(0, 4.5 * lift, 0), rotation);
  const test = `4 × ${Math.abs(airflow.y)} is ${stalled ? 'at least' : 'less than'} ${airflow.z}`;
  const status = `${test}, so at ${formatDegrees(angle)} the wing ${stalled ? 'has stalled' : 'is flying'}. Lift is ${formatG(lift)}.`;
  return (
    <Figure of={figure} caption={children} summary={status} wide>
      <Columns>
        <Scene
          label="The plane in a wind tunnel, with its velocity and its lift"
          view={FROM_THE_SIDE}
          centre={vec(0, 0, 26)}
          radius={54}
          verticalRadius={40}
          height={300}
          phoneHeight={220}
          axes={false}
          shapes={[
            velocityTriangle(airflow, rotation),
            spitfire(ORIGIN, rotation, 48, stalled ? STALLED : undefined),
            arrow(ORIGIN, liftTip, {
              ...LIFT,
              weight: 'bold',
              label: 'lift',
              labelAt: liftTip,
              side: 'left',
            }),
          ]}
        />
        <Chart
          label="Lift against angle of attack"
          height={300}
          phoneHeight={230}
          x={{ label: 'angle of attack', domain: [-20, 20], ticks: [-14, 0, 14], format: formatDegrees }}
          y={{ label: 'lift, g', domain: [-8, 8], ticks: [-8, -4, 0, 4, 8] }}
          shapes={[
            segment(vec(-20, 1), vec(20, 1), {
              ...WEIGHT,
              weight: 'hair',
              dashed: true,
              label: 'weight',
              labelAt: vec(-16, 1),
            }),
            path(curve, LIFT),
            ring(vec(angle, lift), stalled ? STALLED : LIFT),
          ]}
        />
      </Columns>
      <Controls>
        <Slider label="Angle" {...figure.bind('angle')} format={formatDegrees} tone={ANGLE.tone} />
        <Slider label="Speed" {...figure.bind('speed')} step={10} format={(mph) => `${mph} mph`} />
      </Controls>
      <Status>{status}</Status>
    </Figure>
  );
}
