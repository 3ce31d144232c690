import { extent } from 'd3-array';
import type { ComponentChildren, JSX } from 'preact';
import { between, clamp, minus, ORIGIN, toAngle, turned, type Vec, vec } from '../vec.ts';
import { Drawing, type DrawingProps } from './Drawing.tsx';
import type { Size } from './labels.ts';
import { layOut, type Projection, Shapes } from './Shapes.tsx';
import { flatten, type ShapeList, segment } from './shapes.ts';
import { hintBox, Turntable, type Viewpoint } from './Turntable.tsx';

interface Framed {
  /** The place in the middle of the picture. */
  centre?: Vec;
  /** How much must fit to the left and right of the centre, in the shapes' units. */
  radius: number;
  /** How much must fit above and below it, if that is different. */
  verticalRadius?: number;
  /** The subject, which is kept whole in the picture however it moves or is turned. These need not be drawn. */
  fit?: ShapeList;
  view: Viewpoint;
}

interface Props extends DrawingProps, Framed {
  shapes: ShapeList;
  aspect?: number;
  /** Lets the reader turn the scene. */
  onTurn?: (view: Viewpoint) => void;
  /** Names for x, y and z on the little compass in the corner, or false for none. */
  axes?: readonly [string, string, string] | false;
  children?: (project: Projection, size: Size) => ComponentChildren;
}

const COMPASS_ARM = 22;
const FIT_MARGIN = 10;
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

/** Shows what was asked for, and then draws back and slides over just as far as it takes to show all of `fit`. */
export function framing(props: Framed, { width, height }: Size): Projection {
  const { view, centre = ORIGIN, radius, verticalRadius = radius, fit = [] } = props;
  const spots = flatten(fit)
    .flatMap(({ runs }) => runs.flat())
    .map(camera(view, centre, 1, ORIGIN));
  const [left = 0, right = 0] = extent(spots, ({ x }) => x);
  const [top = 0, bottom = 0] = extent(spots, ({ y }) => y);
  const scale = Math.min(
    width / radius / 2,
    height / verticalRadius / 2,
    (width - 2 * FIT_MARGIN) / (right - left),
    (height - 2 * FIT_MARGIN) / (bottom - top),
  );
  const middleOf = (length: number, from: number, to: number): number =>
    clamp(length / 2, FIT_MARGIN - from * scale, length - FIT_MARGIN - to * scale);
  return camera(view, centre, scale, vec(middleOf(width, left, right), middleOf(height, top, bottom)));
}

function compassOf(view: Viewpoint, names: readonly string[]): ShapeList {
  const middle = vec(56, 46);
  const project = camera(view, ORIGIN, COMPASS_ARM, middle);
  return UNIT_VECTORS.map((axis, index) => {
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
}

/** Shapes in three dimensions, seen from outside. */
export function Scene(props: Props): JSX.Element {
  const { shapes, view, onTurn, axes = ['east', 'up', 'north'], children } = props;
  const compass = axes ? compassOf(view, axes) : [];
  return (
    <Drawing
      label={props.label}
      height={props.height}
      phoneHeight={props.phoneHeight}
      aspect={props.aspect}
      class="scene"
    >
      {(size) => {
        const project = framing(props, size);
        const taken = [...layOut({ shapes: compass, size }).labels, ...(onTurn ? [hintBox(size)] : [])];
        const picture = (
          <>
            <g class="quiet">
              <Shapes shapes={compass} size={size} />
            </g>
            <Shapes shapes={shapes} size={size} project={project} taken={taken} />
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
