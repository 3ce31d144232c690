import type { JSX } from 'preact';
import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { STALLS } from '../../components/figures/flight/experiments/stalls.ts';
import { FROM_A_LITTLE_ABOVE } from '../../components/figures/flight/force-arrows.ts';
import { formatFeet } from '../../components/kit/format.ts';
import { milesPerHour, planeOf } from '../../components/kit/readings.ts';
import { plus, vec } from '../../components/kit/vec.ts';
import { Scene } from '../../components/kit/views/Scene.tsx';
import { path } from '../../components/kit/views/shapes.ts';
import { spitfire } from '../../components/kit/views/spitfire.ts';
import { Lift } from '../../engine/game/index.ts';
import { memo } from '../../engine/memo.ts';
import type { Timeline } from '../../engine/replay/index.ts';

const FRAMES_PER_PLANE = 50;

const trackIn = memo((timeline: Timeline) =>
  Array.from(timeline.play(), ({ game }) => ({
    at: planeOf(game).at,
    rotation: { ...game.rotation },
    mph: milesPerHour(game.velocityP.z),
    stalled: game.liftFactor === Lift.stalled,
  })),
);
const trackOf = ({ timeline }: Flown): ReturnType<typeof trackIn> => trackIn(timeline);

const slowest = (flown: Flown): number => Math.min(...trackOf(flown).map(({ mph }) => mph));
const heightLost = (flown: Flown): number =>
  Math.max(...trackOf(flown).map(({ at }) => at.y)) - planeOf(flown.game).at.y;

function fromTheSide(flown: Flown): JSX.Element {
  const track = trackOf(flown);
  const tone = flown.isEdited ? 'orange' : 'blue';
  return (
    <Scene
      label="The path of the plane, from the side"
      view={FROM_A_LITTLE_ABOVE}
      centre={plus(track[0].at, vec(0, -200, 930))}
      radius={1100}
      verticalRadius={600}
      aspect={1.8}
      axes={false}
      shapes={[
        path(
          track.map(({ at }) => at),
          { tone, weight: 'fine' },
        ),
        track.map(
          ({ at, rotation, stalled }, frame) =>
            frame % FRAMES_PER_PLANE === 0 &&
            spitfire(
              at,
              rotation,
              260,
              stalled ? { tone: 'red', label: 'stalled', side: 'below' } : { tone },
            ),
        ),
      ]}
    />
  );
}

export const unstallable: Experiment = {
  id: 'unstallable',
  title: 'Make the wing unstallable',
  question:
    'Change one digit, and no angle is ever too steep for the wing. The pilot throttles back, and pulls the nose up. Will the plane now stay up?',
  patches: { STALL_SLOPE: [['= 4', '= 0']] },
  scenario: STALLS.slow,
  frame: 250,
  view: fromTheSide,
  readings: (flown) => [
    { name: 'Slowest', value: `${slowest(flown)} mph` },
    { name: 'Fall from the top', value: formatFeet(heightLost(flown)) },
  ],
  why: (original, edited) =>
    `No. It slows to ${slowest(edited)} mph, and since lift goes with the square of the speed, even a perfect wing cannot hold it there. But it only sags, by ${formatFeet(heightLost(edited))}, where the stalled plane drops a wing and falls ${formatFeet(heightLost(original))}.`,
  check: (original, edited) => ({
    'only the original stalls':
      trackOf(original).some(({ stalled }) => stalled) && !trackOf(edited).some(({ stalled }) => stalled),
    'it still comes down': heightLost(edited) > 200,
    'but by much less': heightLost(edited) < heightLost(original) - 200,
  }),
};
