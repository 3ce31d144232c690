import type { ComponentChildren, JSX } from 'preact';
import type { World } from '../../../engine/game/index.ts';
import { formatNumber } from '../format.ts';
import { type Spot, type Vec, vec } from '../vec.ts';
import { Drawing, type DrawingProps } from './Drawing.tsx';
import type { Size } from './labels.ts';
import { type Projection, Shapes } from './Shapes.tsx';
import { scenery } from './scenery.ts';
import { path, type ShapeList } from './shapes.ts';
import { spitfire } from './spitfire.ts';

/** How a map's feet and pixels correspond. */
export interface MapFrame {
  readonly size: Size;
  readonly pixelsPerFoot: number;
  readonly project: Projection;
  /** The place on the ground under a pixel. */
  placeAt(spot: Spot): Vec;
}

interface Props extends DrawingProps {
  /** Whose scenery to draw. Leave it out to draw your own among the shapes. */
  world?: World;
  /** The place in the middle, in feet. By default the whole map is shown. */
  centre?: Vec;
  /** How many feet must fit each way from the centre. */
  radius?: number;
  /** Where the plane is, in feet, and its angles. It is drawn far larger than life. */
  plane?: { readonly at: Vec; readonly rotation: Vec };
  shapes?: ShapeList;
  aspect?: number;
  children?: (frame: MapFrame) => ComponentChildren;
}

const HALF_MAP = 32768;
const PLANE_PIXELS = 30;

export function mapFrame(size: Size, centre: Vec, radius: number): MapFrame {
  const scale = Math.min(size.width, size.height) / radius / 2;
  const [middleX, middleY] = [size.width / 2, size.height / 2];
  return {
    size,
    pixelsPerFoot: scale,
    project: ({ x, y, z }) => vec(middleX + (x - centre.x) * scale, middleY - (z - centre.z) * scale, -y),
    placeAt: ({ x, y }) => vec(centre.x + (x - middleX) / scale, 0, centre.z - (y - middleY) / scale),
  };
}

/** A bar of a round number of feet, in the bottom right corner. */
export function ScaleBar({ frame: { size, pixelsPerFoot } }: { frame: MapFrame }): JSX.Element {
  const most = 80 / pixelsPerFoot;
  const power = 10 ** Math.floor(Math.log10(most));
  const feet = power * ([5, 2].find((digit) => digit * power <= most) ?? 1);
  const [left, right, y] = [size.width - 12 - feet * pixelsPerFoot, size.width - 12, size.height - 12];
  const corners = [vec(left, y - 4), vec(left, y), vec(right, y), vec(right, y - 4)];
  const label = `${formatNumber(feet)} ft`;
  const bar = path(corners, {
    tone: 'grey',
    weight: 'fine',
    label,
    labelAt: vec(left, y - 3),
    side: 'left',
  });
  return (
    <g class="quiet">
      <Shapes shapes={[bar]} size={size} />
    </g>
  );
}

/** The world from above, with north at the top. */
export function MapView(props: Props): JSX.Element {
  const {
    world,
    centre = vec(HALF_MAP, 0, HALF_MAP),
    radius = HALF_MAP,
    plane,
    shapes = [],
    children,
  } = props;
  return (
    <Drawing label={props.label} height={props.height} phoneHeight={props.phoneHeight} aspect={props.aspect}>
      {(size) => {
        const frame = mapFrame(size, centre, radius);
        const reach = Math.max(size.width, size.height) / frame.pixelsPerFoot / 2;
        const layers = [
          world && scenery(world, centre, reach, { weight: 'hair' }),
          shapes,
          plane && spitfire(plane.at, plane.rotation, PLANE_PIXELS / frame.pixelsPerFoot, { term: 'plane' }),
        ];
        return (
          <>
            <Shapes shapes={layers} size={size} project={frame.project} />
            <ScaleBar frame={frame} />
            {children?.(frame)}
          </>
        );
      }}
    </Drawing>
  );
}
