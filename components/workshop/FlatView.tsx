import { least, range } from 'd3-array';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { AXES, pointOffset } from '../../engine/world/index.ts';
import { formatVector } from '../kit/format.ts';
import { minus, ORIGIN, plus, type Spot, type Vec, vec } from '../kit/vec.ts';
import { Drawing } from '../kit/views/Drawing.tsx';
import { mapFrame, ScaleBar } from '../kit/views/MapView.tsx';
import { Shapes } from '../kit/views/Shapes.tsx';
import { paths, type ShapeList, segment } from '../kit/views/shapes.ts';
import { Grip } from './Grip.tsx';
import { outline } from './outline.ts';
import { nudge, shifting } from './session/moving.ts';
import { pickedPoint, settled, subject } from './session/subject.ts';
import { pick, preview, shownWorld } from './session/work.ts';

/** The axis that runs up the page: north for a plan, and up for an elevation. */
type Upward = 'y' | 'z';

/** Places nearer together than this, in pixels, cannot be told apart by a drag. */
const FINEST_PIXELS = 7;

/** The sixteen digits each way that the picked point could have, with its present parent and scale. */
function lattice(up: Upward): ShapeList {
  const point = pickedPoint.value;
  const at = subject.value.points.get(point);
  if (!at || !subject.value.hasOwnShape) return [];
  const { feet, scale } = pointOffset(shownWorld.value, point);
  const corner = (across: number, along: number): Vec =>
    plus(minus(at, feet), { ...ORIGIN, x: across << scale, [up]: along << scale });
  const rules = range(16).flatMap((digit) => [
    [corner(digit, 0), corner(digit, 15)],
    [corner(0, digit), corner(15, digit)],
  ]);
  return [paths(rules, { tone: 'orange', weight: 'hair', faint: true })];
}

/** The part of the map on show. It keeps still for as long as the subject fits. */
function useFraming(): { centre: Vec; radius: number } {
  const { feature, anchor, middle, points } = settled.value;
  const name = `${feature.key} ${formatVector(anchor)}`;
  const reachFrom = (centre: Vec): number =>
    Math.max(
      16,
      ...[...points.values()].flatMap((at) => AXES.map((axis) => Math.abs(at[axis] - centre[axis]))),
    );
  const held = useRef({ name: '', centre: middle, radius: 0 });
  const share = reachFrom(held.current.centre) / held.current.radius;
  if (held.current.name !== name || share > 0.88 || share < 0.2) {
    held.current = { name, centre: middle, radius: reachFrom(middle) * (points.size > 10 ? 1.3 : 1.7) };
  }
  return held.current;
}

/** The subject in plan or elevation, with points to drag. */
export function FlatView({ up, label }: { up: Upward; label: string }): JSX.Element {
  const { centre, radius } = useFraming();
  const { points, anchor } = subject.value;
  const point = pickedPoint.value;
  const laid = (at: Vec): Vec => vec(at.x, 0, at[up]);
  const ground =
    up === 'y' &&
    segment(vec(centre.x - 4 * radius, 0), vec(centre.x + 4 * radius, 0), { tone: 'green', weight: 'hair' });
  return (
    <Drawing label={label} aspect={5 / 3}>
      {(size) => {
        const frame = mapFrame(size, laid(centre), radius);
        const project = (at: Vec): Vec => frame.project(laid(at));
        const grain = 2 ** Math.max(0, Math.ceil(Math.log2(FINEST_PIXELS / frame.pixelsPerFoot)));
        const feet = (pixels: number): number => grain * Math.round(pixels / frame.pixelsPerFoot / grain);
        function grab(spot: Spot): (distance: Spot) => void {
          // Of points that are one behind another, the picked one is meant.
          const gap = ([id, at]: [number, Vec]): number =>
            Math.hypot(project(at).x - spot.x, project(at).y - spot.y) - Number(id === point);
          const [grabbed] = least(points, gap) ?? [point];
          pick({ point: grabbed });
          return ({ x, y }) => preview(shifting(grabbed, { ...ORIGIN, x: feet(x), [up]: feet(-y) }));
        }
        const at = points.get(point) ?? anchor;
        return (
          <>
            <g class="shop-lattice">
              <Shapes shapes={lattice(up)} size={size} project={project} />
            </g>
            <Shapes shapes={[ground, outline()]} size={size} project={project} />
            <ScaleBar frame={frame} />
            {[...points].map(([id, place]) => (
              <Grip key={id} at={project(place)} onGrab={grab} />
            ))}
            <Grip
              at={project(at)}
              label={`Point ${point}, at ${formatVector(minus(at, anchor))}`}
              onGrab={grab}
              onStep={({ x, y }) => nudge(point, x ? 'x' : up, x || -y)}
            />
          </>
        );
      }}
    </Drawing>
  );
}
