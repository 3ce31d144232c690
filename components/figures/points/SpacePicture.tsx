import type { JSX } from 'preact';
import { mapAxes, unsigned16 } from '../../../engine/game/index.ts';
import type { Space } from '../../../engine/questions/index.ts';
import type { Trace } from '../../../engine/trace/index.ts';
import { SPACE_TONES } from '../../inspector/space-tones.ts';
import { screenOf } from '../../kit/blank-game.ts';
import { formatCell } from '../../kit/format.ts';
import { planeOf } from '../../kit/readings.ts';
import { lengthOf, ORIGIN, times, type Vec, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { MapView } from '../../kit/views/MapView.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { arrow, dot, path, paths, ring } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { PLANE_AXES, WORLD_AXES } from './axes-shapes.ts';
import { bridgeIn } from './experiments/bridge.ts';

interface Props {
  trace: Trace;
  point: number;
  value: Vec;
  space: Space;
  /** Points that are in camera space already, and lead out from the pilot to this one. */
  via?: readonly { readonly id: number; readonly at: Vec }[];
}

const ASPECT = 2;
const VIEW = { yaw: -40, tilt: 22 };
const BRIDGE = { label: 'the bridge', side: 'above' } as const;

/** What a row's three numbers mean, drawn in the space that it is in. */
export function SpacePicture({ trace, point, value, space, via = [] }: Props): JSX.Element {
  const style = { tone: SPACE_TONES[space], term: `point-${point}`, label: `point ${point}` };
  const { rotation } = planeOf(trace.start);
  if (space === 'screen') {
    const label = `column ${formatCell(value.x)}, row ${formatCell(value.y)}`;
    return (
      <Canopy
        label="The point on the screen"
        screen={screenOf([])}
        shapes={[
          path([vec(value.x, 0), value, vec(0, value.y)], { tone: style.tone, weight: 'fine', dashed: true }),
          ring(value, { ...style, label, side: 'right' }),
        ]}
      />
    );
  }
  if (space === 'map') {
    const at = mapAxes(value, unsigned16);
    const shapes = [
      arrow(ORIGIN, at, { ...style, labelAt: at, side: 'right' }),
      dot(ORIGIN, { label: '(0, 0, 0)', side: 'left' }),
      paths(bridgeIn(trace).map, { ...BRIDGE, weight: 'bold', side: 'left' }),
    ];
    return (
      <MapView
        label="The point on the map"
        world={trace.end.world}
        centre={vec(16000, 0, 19000)}
        radius={21000}
        aspect={ASPECT}
        shapes={shapes}
      />
    );
  }
  const reach = Math.max(45, lengthOf(value));
  const inWorld = space === 'world';
  const bridge = bridgeIn(trace)[inWorld ? 'world' : 'plane'];
  const legs = [ORIGIN, vec(0, 0, value.z), vec(value.x, 0, value.z), value];
  return (
    <Scene
      label={`The way from the pilot to the point, along the ${space}'s axes, with the bridge`}
      shapes={[
        spitfire(ORIGIN, inWorld ? rotation : ORIGIN, Math.max(37, reach / 4)),
        paths(bridge, { ...BRIDGE, side: 'right' }),
        arrow(via.at(-1)?.at ?? ORIGIN, value, { ...style, labelAt: value, side: 'above' }),
        via.length === 0 && path(legs, { tone: 'grey', weight: 'hair', dashed: true }),
        via.map(({ id, at }, place) =>
          arrow(via[place - 1]?.at ?? ORIGIN, at, {
            tone: 'grey',
            weight: 'fine',
            label: `point ${id}`,
            labelAt: at,
            term: `point-${id}`,
          }),
        ),
      ]}
      centre={times(value, 0.55)}
      radius={0.7 * reach}
      verticalRadius={0.3 * reach}
      aspect={ASPECT}
      view={VIEW}
      axes={inWorld ? WORLD_AXES : PLANE_AXES}
    />
  );
}
