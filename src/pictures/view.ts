// The pictures of "From numbers to a picture".

import {
  LAST_FRAME,
  modelFrom,
  turnedAfresh,
  turnedAgain,
} from '../../components/figures/rotation/experiments/melting.ts';
import { planeOf } from '../../components/kit/readings.ts';
import { between, plus, type Spot, turned, type Vec, vec } from '../../components/kit/vec.ts';
import { box } from '../../components/kit/views/shapes.ts';
import { ObjectId } from '../../engine/game/index.ts';
import { objectPosition, scenerySegments } from '../../engine/world/index.ts';
import { drawnIn, edgesOf, flown, world } from './flown.ts';
import { dot, faces, INK, lines, type Marks, type Run, strokes, viewFitting } from './pen.ts';

function through(view: (point: Vec) => Spot, runs: readonly (readonly Vec[])[]): Run[] {
  return runs.map((run) => run.map(view));
}

/** Two pictures in one screen, each in the colour that it has before the palette hides it. */
export function drawing(): Marks {
  return [strokes(drawnIn('drawing-town', 26), '#ff4a3d'), strokes(drawnIn('drawing-town', 30), '#ffe94d')];
}

/** One Spitfire rotated afresh in each frame, and one rotated again and again. */
export function rotation(): Marks {
  const [sound, melted] = [turnedAfresh, turnedAgain].map(
    (cornersAt) => modelFrom(cornersAt(LAST_FRAME)).runs,
  );
  return [sound, melted].map((model, side) => {
    const view = viewFitting(model.flat(), { x: 14 + 152 * side, y: 16, width: 140, height: 128 }, 150, 42);
    return faces(through(view, model), side ? INK.red : INK.blue, 0.7);
  });
}

/** Rays from a box to the eye, and the picture that they leave on a pane of glass. */
export function projection(): Marks {
  const [eye, paneAt] = [vec(0, 0, 0), 5];
  const edges = box(vec(0, 0, 12), vec(1.5, 1.5, 1.5), {}, vec(3000, 5000, 0)).runs;
  const onPane = edges.map((edge) => edge.map((corner) => between(eye, corner, paneAt / corner.z)));
  const pane = [
    vec(-2.4, -1.9, paneAt),
    vec(2.4, -1.9, paneAt),
    vec(2.4, 1.9, paneAt),
    vec(-2.4, 1.9, paneAt),
  ];
  const view = viewFitting(
    [eye, ...pane, ...edges.flat()],
    { x: 22, y: 14, width: 276, height: 132 },
    55,
    10,
  );
  const rays = edges.flat().map((corner) => [eye, corner]);
  return [
    lines(through(view, rays), INK.dim, 0.7),
    faces(through(view, [pane]), INK.blue),
    lines(through(view, edges), INK.white, 1.3),
    lines(through(view, onPane), INK.orange, 1.3),
    dot(view(eye), INK.white, 3),
  ];
}

/** The town, all of which hangs from one anchor. */
export function objects(): Marks {
  const edges = edgesOf('town');
  const anchor = objectPosition(world, ObjectId.town);
  const view = viewFitting([anchor, ...edges.flat()], { x: 20, y: 16, width: 280, height: 128 }, 20, 22);
  const offsets = edges.flat().map((corner) => [anchor, corner]);
  return [
    lines(through(view, offsets), '#1f5843', 0.6),
    lines(through(view, edges), INK.white, 1.2),
    dot(view(anchor), INK.green, 4),
  ];
}

/** The map, the frustum, and the few lines that survive culling. */
export function visibility(): Marks {
  const game = flown('visibility-lake').stateAt(20);
  const { at, rotation: angles } = planeOf(game);
  const feetToAUnit = 150;
  // North is to the right, the way that the picture is longer.
  const view = ({ x, z }: Vec): Spot => vec(70 + (z - at.z) / feetToAUnit, 80 + (x - at.x) / feetToAUnit);
  const corner = (side: number): Vec => plus(at, turned(vec(side * 50_000, 0, 50_000), vec(0, angles.y, 0)));
  const segments = scenerySegments(world);
  const shown = segments.filter(({ line }) => [...game.linesToShow].includes(line));
  const [all, kept] = [segments, shown].map((some) => some.map(({ from, to }) => [view(from), view(to)]));
  return [
    faces(through(view, [[at, corner(-1), corner(1)]]), INK.blue),
    lines(all, INK.grey, 0.8),
    lines(kept, INK.gold, 1.5),
    dot(view(at), INK.white, 3),
  ];
}
