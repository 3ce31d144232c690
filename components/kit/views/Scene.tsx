import type { ComponentChildren, JSX } from 'preact';
import { between, minus, ORIGIN, toAngle, turned, type Vec, vec } from '../vec.ts';
import { Drawing, type DrawingProps } from './Drawing.tsx';
import type { Size } from './labels.ts';
import { type Projection, Shapes } from './Shapes.tsx';
import { type ShapeList, segment } from './shapes.ts';
import { Turntable, type Viewpoint } from './Turntable.tsx';

interface Props extends DrawingProps {
  shapes: ShapeList;
  aspect?: number;
  /** The place in the middle of the picture. */
  centre?: Vec;
  /** How much must fit to the left and right of the centre, in the shapes' units. */
  radius: number;
  /** How much must fit above and below it, if that is different. */
  verticalRadius?: number;
  view: Viewpoint;
  /** Lets the reader turn the scene. */
  onTurn?: (view: Viewpoint) => void;
  /** Names for x, y and z on the little compass in the corner, or false for none. */
  axes?: readonly [string, string, string] | false;
  children?: (project: Projection, size: Size) => ComponentChildren;
}

const COMPASS_ARM = 22;
const UNIT_VECTORS = [vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)];

/** A parallel projection: equal lengths stay equal, and parallel lines never meet. */
function camera({ yaw, tilt }: Viewpoint, centre: Vec, scale: number, middle: Vec): Projection {
  const [right, up, ahead] = UNIT_VECTORS.map((axis) => turned(axis, vec(toAngle(-tilt), toAngle(yaw), 0)));
  return (point) => {
    const { x, y, z } = minus(point, centre);
    const along = (axis: Vec): number => (x * axis.x + y * axis.y + z * axis.z) * scale;
    return vec(middle.x + along(right), middle.y - along(up), along(ahead));
  };
}

function Compass({
  view,
  names,
  size,
}: {
  view: Viewpoint;
  names: readonly string[];
  size: Size;
}): JSX.Element {
  const middle = vec(56, 46);
  const project = camera(view, ORIGIN, COMPASS_ARM, middle);
  const arms = UNIT_VECTORS.map((axis, index) => {
    const tip = project(axis);
    const { x, y } = minus(tip, middle);
    const side = Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'below' : 'above';
    // An axis that points at the reader has no length to label.
    const label = Math.hypot(x, y) > COMPASS_ARM / 4 ? names[index] : undefined;
    return segment(middle, tip, {
      tone: 'grey',
      weight: 'hair',
      label,
      labelAt: between(middle, tip, 0.8),
      side,
    });
  });
  return (
    <g class="quiet">
      <Shapes shapes={arms} size={size} />
    </g>
  );
}

/** Shapes in three dimensions, seen from outside. */
export function Scene(props: Props): JSX.Element {
  const { shapes, centre = ORIGIN, radius, verticalRadius = radius, view, onTurn, children } = props;
  const { axes = ['east', 'up', 'north'] } = props;
  return (
    <Drawing
      label={props.label}
      height={props.height}
      phoneHeight={props.phoneHeight}
      aspect={props.aspect}
      class="scene"
    >
      {(size) => {
        const scale = Math.min(size.width / radius, size.height / verticalRadius) / 2;
        const project = camera(view, centre, scale, vec(size.width / 2, size.height / 2));
        const picture = (
          <>
            {axes && <Compass view={view} names={axes} size={size} />}
            <Shapes shapes={shapes} size={size} project={project} />
          </>
        );
        return (
          <>
            {onTurn ? (
              <Turntable view={view} onTurn={onTurn} size={size}>
                {picture}
              </Turntable>
            ) : (
              picture
            )}
            {children?.(project, size)}
          </>
        );
      }}
    </Drawing>
  );
}
