import type { JSX } from 'preact';
import { Handle } from '../../kit/controls/Handle.tsx';
import type { NumberField } from '../../kit/figure/fields.ts';
import type { Tone } from '../../kit/tone.ts';
import { clamp, ORIGIN, type Vec, vec } from '../../kit/vec.ts';
import type { DrawingProps } from '../../kit/views/Drawing.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { area, type ShapeList } from '../../kit/views/shapes.ts';
import { viewEdges } from './experiments/lens.ts';

export interface Grip {
  readonly name: string;
  readonly at: Vec;
  readonly tone: Tone;
  onMove(x: number, z: number): void;
}

interface Props extends DrawingProps {
  /** The fields that say how far a grip may go to each side, and fore and aft. */
  limits: { readonly x: NumberField; readonly z: NumberField };
  shapes: ShapeList;
  grips: readonly Grip[];
}

/** Room beyond a grip's limits, for a box that hangs from it. */
const MARGIN = 130;

function within({ min, max }: NumberField, value: number): number {
  return clamp(Math.round(value), min, max);
}

/** The plane's own space from above, nose up the page, with points that can be dragged about in it. */
export function Overhead({ limits, shapes, grips, ...drawing }: Props): JSX.Element {
  const [rear, front] = [Math.min(0, limits.z.min) - MARGIN, limits.z.max + MARGIN];
  return (
    <Scene
      {...drawing}
      view={{ yaw: 0, tilt: 90 }}
      axes={false}
      centre={vec(0, 0, (rear + front) / 2)}
      radius={limits.x.max + MARGIN}
      verticalRadius={(front - rear) / 2}
      shapes={[
        area([ORIGIN, ...viewEdges(2 * front)], { tone: 'grey', weight: 'hair', term: 'view' }),
        shapes,
      ]}
    >
      {(project) => {
        const eye = project(ORIGIN);
        const scale = project(vec(1, 0, 0)).x - eye.x;
        return grips.map(({ name, at, tone, onMove }) => (
          <Handle
            key={name}
            label={`${name}, at x ${at.x} and z ${at.z}`}
            tone={tone}
            at={project(at)}
            onMove={({ x, y }) =>
              onMove(within(limits.x, (x - eye.x) / scale), within(limits.z, (eye.y - y) / scale))
            }
          />
        ));
      }}
    </Scene>
  );
}
