import { greatest, range } from 'd3-array';
import type { JSX } from 'preact';
import type { Game } from '../../../engine/game/index.ts';
import { canopyPicture, PICTURE_SIZE, rowOf } from '../../../engine/render/index.ts';
import { lineEnds, pointPosition } from '../../../engine/world/index.ts';
import { formatHex } from '../../kit/format.ts';
import { planeOf } from '../../kit/readings.ts';
import { between, minus, ORIGIN, turned, type Vec, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { MapView } from '../../kit/views/MapView.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { area, arrow, dot, note, paths, ring } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import type { Corner } from './experiments/corner.ts';
import { BRIDGE_LINES, WEST_TOWER } from './experiments/scene.ts';

export type Stage = 'map' | 'subtract' | 'rotate' | 'add' | 'project' | 'draw';

interface Props {
  stage: Stage;
  corner: Corner;
  game: Game;
  /** The attitude from which the frame's matrices were made. */
  rotation: Vec;
}

const ASPECT = 2;
const VIEW = { yaw: 0, tilt: 27 };
const ANCHOR = { tone: 'blue', term: 'anchor', label: 'anchor' } as const;
const CORNER = { tone: 'orange', term: 'corner', label: 'our corner' } as const;
/** How many pixels are shown each way in the close-up. */
const PATCH = 24;

function bridgeOnMap({ world }: Game): Vec[][] {
  return BRIDGE_LINES.map((line) => lineEnds(world, line).map((end) => pointPosition(world, end) ?? ORIGIN));
}

/** The bridge in three dimensions, with the plane at the origin. */
function FromOutside({ stage, corner, game, rotation }: Props): JSX.Element {
  const isRotated = stage !== 'subtract';
  const planeAxes = [vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)].map((axis) => turned(axis, rotation));
  function seen(place: Vec): Vec {
    const way = minus(place, planeOf(game).at);
    const [right, up, ahead] = planeAxes.map(({ x, y, z }) => x * way.x + y * way.y + z * way.z);
    return isRotated ? vec(right, up, ahead) : way;
  }
  const bridge = bridgeOnMap(game).map((ends) => ends.map(seen));
  const anchor = isRotated ? corner.rotated : corner.fromPlane;
  const links = [anchor, ...corner.chain];
  const top = links[links.length - 1];
  const isClose = stage === 'add';
  return (
    <Scene
      label="The bridge and the plane, seen from above and behind"
      aspect={ASPECT}
      view={VIEW}
      centre={isClose ? between(anchor, top, 0.9) : vec(-400, 30, 1250)}
      radius={isClose ? 620 : 1700}
      verticalRadius={isClose ? 310 : 850}
      axes={false}
      shapes={[
        paths(bridge, { weight: 'fine', faint: isClose }),
        isClose && ring(top, CORNER),
        isClose && corner.chain.map((to, index) => arrow(links[index], to, { tone: 'orange' })),
        isClose
          ? dot(anchor, { ...ANCHOR, side: 'left' })
          : arrow(ORIGIN, anchor, { ...ANCHOR, labelAt: anchor, side: 'left' }),
        !isClose && spitfire(ORIGIN, isRotated ? ORIGIN : rotation, 480),
      ]}
    />
  );
}

function CloseUp({ corner: { pixel, address }, game }: Props): JSX.Element {
  const picture = canopyPicture(game);
  const [left, top] = [pixel.x - PATCH / 2, rowOf(pixel.y) - PATCH / 3];
  const lit = range(PATCH * PATCH)
    .map((index) => vec(index % PATCH, Math.floor(index / PATCH)))
    .filter(({ x, y }) => picture[(top + y) * PICTURE_SIZE + left + x]);
  const [x, y] = [pixel.x - left, rowOf(pixel.y) - top];
  const byte = x - (pixel.x % 4);
  return (
    <Drawing label="The pixels round the corner, magnified" aspect={ASPECT} class="canopy">
      {(size) => {
        const [across, down] = [size.width / PATCH, size.height / PATCH];
        const outline = [vec(byte, y), vec(byte + 4, y), vec(byte + 4, y + 1), vec(byte, y + 1)];
        return (
          <>
            <g transform={`scale(${across} ${down})`} shape-rendering="crispEdges">
              <path fill="#fff" d={lit.map((at) => `M${at.x} ${at.y}h1v1h-1z`).join('')} />
              <rect fill="var(--orange)" x={x} y={y} width={1} height={1} />
            </g>
            <Shapes
              size={size}
              project={(at) => vec(at.x * across, at.y * down)}
              shapes={[
                note(vec(x + 0.5, y), CORNER.label, CORNER),
                area(outline, {
                  tone: 'blue',
                  label: `the byte at ${formatHex(address)}`,
                  labelAt: vec(byte, y + 0.5),
                  side: 'left',
                }),
              ]}
            />
          </>
        );
      }}
    </Drawing>
  );
}

/** The corner, in whichever space a stage has left it. */
export function JourneyPicture(props: Props): JSX.Element {
  const { stage, corner, game } = props;
  if (stage === 'draw') return <CloseUp {...props} />;
  if (stage === 'project')
    return <Canopy label="The view from the cockpit" screen={game} shapes={[ring(corner.pixel, CORNER)]} />;
  if (stage !== 'map') return <FromOutside {...props} />;
  const bridge = bridgeOnMap(game);
  return (
    <MapView
      label="The bridge on the map"
      world={game.world}
      aspect={ASPECT}
      centre={between(corner.onMap, planeOf(game).at, 0.45)}
      radius={1800}
      plane={planeOf(game)}
      shapes={[
        paths(bridge, { label: 'the bridge', labelAt: greatest(bridge.flat(), ({ x }) => x), side: 'right' }),
        dot(corner.onMap, { ...ANCHOR, side: 'left' }),
        ring(bridge[BRIDGE_LINES.indexOf(WEST_TOWER)][1], { ...CORNER, side: 'above' }),
      ]}
    />
  );
}
