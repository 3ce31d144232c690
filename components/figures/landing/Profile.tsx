import type { JSX } from 'preact';
import { ObjectId, TARMAC } from '../../../engine/game/index.ts';
import { between, plus, type Vec, vec } from '../../kit/vec.ts';
import { Scene } from '../../kit/views/Scene.tsx';
import { dot, path, type Style, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { OUR_WORLD } from '../../runtime/world.ts';
import type { Entry } from './experiments/log.ts';
import { GRASS, TOUCH } from './styles.ts';

interface Props {
  log: readonly Entry[];
  frame: number;
  /** How many feet to show, from the start of the flight. */
  length: number;
  /** How many times too tall to draw the path. */
  stretch: number;
  plane?: Style;
}

const THRESHOLD =
  OUR_WORLD.world.zObjectHi[ObjectId.runway] * 256 + OUR_WORLD.world.zObjectLo[ObjectId.runway];

/** A landing from the side, with its first touch marked. */
export function Profile({ log, frame, length, stretch, plane }: Props): JSX.Element {
  const start = log[0].at.z;
  const stretched = ({ at }: Entry): Vec => vec(0, stretch * at.y, at.z);
  const [near, far] = [THRESHOLD, THRESHOLD + TARMAC.length].map((z) => vec(0, 0, z));
  const [left, right] = [start - length, start + 2 * length].map((z) => vec(0, 0, z));
  const inView = vec(0, 0, Math.min(far.z, start + length));
  const wingspan = length / 9;
  const touch = log.find(({ touched }) => touched);
  return (
    <Scene
      label="The path of the landing, from the side"
      view={{ yaw: -90, tilt: 0 }}
      centre={vec(0, 0.06 * length, start + length / 2)}
      radius={0.56 * length}
      verticalRadius={0.11 * length}
      height={130}
      phoneHeight={110}
      axes={false}
      shapes={[
        segment(left, near, {
          ...GRASS,
          label: 'grass',
          side: 'below',
          labelAt: between(vec(0, 0, start), near),
        }),
        segment(far, right, GRASS),
        segment(near, far, {
          weight: 'bold',
          tone: 'grey',
          label: 'runway',
          side: 'below',
          labelAt: between(near, inView),
        }),
        path(log.map(stretched), { tone: 'grey', weight: 'hair' }),
        path(log.slice(0, frame + 1).map(stretched), { tone: 'blue' }),
        touch && dot(stretched(touch), TOUCH),
        spitfire(plus(stretched(log[frame]), vec(0, wingspan / 7, 0)), log[frame].rotation, wingspan, plane),
      ]}
    />
  );
}
