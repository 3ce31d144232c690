import type { JSX } from 'preact';
import { plus, turned, vec } from '../../kit/vec.ts';
import { Scene } from '../../kit/views/Scene.tsx';
import { arrow, path } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import type { Moment } from './experiments/moments.ts';
import { stallIn } from './experiments/stalls.ts';
import { FROM_THE_SIDE, LIFT, STALLED } from './force-arrows.ts';

const ARROWS = 32;

interface Props {
  moments: readonly Moment[];
  frame: number;
  feetPerG: number;
}

/** The whole flight in one exposure: its path, combed with the lift at each place. */
export function StallPath({ moments, frame, feetPerG }: Props): JSX.Element {
  const { from, to } = stallIn(moments);
  const track = moments.map(({ at }) => at);
  const tips = moments.map(({ at, lift, rotation }) =>
    plus(at, turned(vec(0, lift * feetPerG, 0), rotation)),
  );
  const [south, north] = [track[0].z - 120, track[track.length - 1].z + 120];
  const heights = [...track, ...tips].map(({ y }) => y);
  const [lowest, highest] = [Math.min(...heights) - 110, Math.max(...heights) + 90];
  const every = Math.round(moments.length / ARROWS);
  return (
    <Scene
      label="The whole path of the plane, with an arrow for the lift at each place"
      view={FROM_THE_SIDE}
      centre={vec(track[0].x, (lowest + highest) / 2, (south + north) / 2)}
      radius={(north - south) / 2}
      verticalRadius={(highest - lowest) / 2}
      height={330}
      phoneHeight={170}
      axes={false}
      shapes={[
        track.map((at, index) => index % every === 0 && arrow(at, tips[index], { ...LIFT, weight: 'hair' })),
        path(track.slice(0, from + 1), { weight: 'fine' }),
        path(track.slice(from, to + 1), { ...STALLED, label: 'stalled', side: 'below' }),
        path(track.slice(to), { weight: 'fine' }),
        spitfire(track[frame], moments[frame].rotation, 160, moments[frame].stalled ? STALLED : undefined),
      ]}
    />
  );
}
